"""The expert workflow. Every expert is this one, with a different definition."""

import asyncio

from temporalio import workflow
from temporalio.exceptions import ActivityError, ApplicationError, is_cancelled_exception

from activities.model import ModelActivities
from activities.rules import RuleActivities
from activities.store import StoreActivities
from activities.tools import EXPLAINED, ToolActivities, ToolJob
from huizhen.panel.moves import MODEL_FAILED
from huizhen.panel.work import Assignment, Move
from huizhen.state.experts import Reflection, Step, ToolCall, ToolRequest
from huizhen.state.inbox import ExpertResult
from workflows.policies import RULES, STORE_READ, STORE_WRITE, TOOL, model_call


@workflow.defn(name="Expert")
class ExpertWorkflow:
    @workflow.run
    async def run(self, assignment: Assignment) -> ExpertResult:
        """Returns an opinion, or pauses: its last step is then a question or a referral."""
        await workflow.execute_local_activity_method(
            StoreActivities.note_run, assignment.session, **STORE_READ
        )
        while True:
            move = await _next_move(assignment)
            step = move.step
            if move.tools:
                calls = await _call_all(assignment, move.tools)
                step = Step(calls=calls, concern=step and step.concern)
            if step:
                assignment = assignment.after(step)
            if step is None or step.question or step.referral:
                steps = assignment.steps
                return ExpertResult(launch=assignment.launch, steps=steps, opinion=move.opinion)


async def _next_move(assignment: Assignment) -> Move:
    move = await workflow.execute_local_activity_method(
        RuleActivities.next_move, assignment, **RULES
    )
    if move.model is None:
        return move
    try:
        return await workflow.execute_activity_method(
            ModelActivities.expert_move, assignment, **model_call(move.model, may_queue=True)
        )
    except ActivityError as error:
        if is_cancelled_exception(error):
            raise
        return Move(step=Step(reflection=Reflection(cause=MODEL_FAILED, action="fallback")))


async def _call_all(assignment: Assignment, requests: list[ToolRequest]) -> list[ToolCall]:
    made = sum(len(step.calls) for step in assignment.steps)
    jobs = [
        ToolJob(
            session=assignment.session,
            cause=assignment.cause,
            call=ToolCall(
                **dict(request), id=f"{assignment.launch}-t{number}", expert=assignment.expert
            ),
            files=assignment.case.files,
            facts=assignment.case.facts,
            language=assignment.case.language,
        )
        for number, request in enumerate(requests, made + 1)
    ]
    return await asyncio.gather(*map(_call, jobs))


async def _call(job: ToolJob) -> ToolCall:
    """A failure comes back as the call's error, and the expert goes on."""
    try:
        return await workflow.execute_activity_method(ToolActivities.run_tool, job, **TOOL)
    except ActivityError as error:
        if is_cancelled_exception(error):
            raise
        reason = "it did not finish"
        if isinstance(error.cause, ApplicationError) and error.cause.type == EXPLAINED:
            reason = error.cause.message
    failed = job.with_call(status="failed", error=reason)
    await workflow.execute_activity_method(ToolActivities.announce_tool, failed, **STORE_WRITE)
    return failed.call
