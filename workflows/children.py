"""A consultation's experts, as child workflows that outlive the run that started them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from temporalio import workflow
from temporalio.common import WorkflowIDReusePolicy
from temporalio.exceptions import (
    ActivityError,
    ChildWorkflowError,
    FailureError,
    WorkflowAlreadyStartedError,
)

from activities.store import StoreActivities
from huizhen.panel.work import Assignment
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import ExpertResult
from huizhen.temporal.attributes import Summary
from workflows.expert import ExpertWorkflow
from workflows.policies import ADOPT, EXPERT_TIMEOUT, TASK_TIMEOUT


class Children:
    def __init__(self, session: str, deliver: Callable[[ExpertResult], None]) -> None:
        self._session = session
        self._deliver = deliver
        self._wanted: dict[str, Assignment] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def settled(self) -> bool:
        """Those no longer wanted have been told. A run that closed sooner would leave them on."""
        return all(task.done() or launch in self._wanted for launch, task in self._tasks.items())

    def match(self, state: Consultation) -> None:
        """Makes the children that run be the ones that the state says are running."""
        before = self._wanted
        self._wanted = {
            expert.launch: Assignment(
                session=self._session,
                consultation=state.id,
                launch=expert.launch,
                expert=expert.id,
                cause=state.control.cause,
                case=expert.input,
                steps=expert.steps,
                rules_only=expert.rules_only,
            )
            for expert in state.running
            if expert.launch and expert.input
        }
        for launch in before:
            if launch not in self._wanted:
                self._tasks[launch].cancel()
        for launch, assignment in self._wanted.items():
            if launch not in before:
                self._tasks[launch] = asyncio.create_task(self._consult(assignment))

    async def _consult(self, assignment: Assignment) -> None:
        try:
            result = await workflow.execute_child_workflow(
                ExpertWorkflow.run,
                assignment,
                id=assignment.launch,
                execution_timeout=EXPERT_TIMEOUT,
                task_timeout=TASK_TIMEOUT,
                # If this run is terminated, the expert works on, and the next run adopts it.
                parent_close_policy=workflow.ParentClosePolicy.ABANDON,
                id_reuse_policy=WorkflowIDReusePolicy.ALLOW_DUPLICATE_FAILED_ONLY,
                cancellation_type=workflow.ChildWorkflowCancellationType.WAIT_CANCELLATION_REQUESTED,
                static_summary=_summary(assignment),
            )
        except WorkflowAlreadyStartedError:
            result = await self._adopt(assignment.launch)
        except ChildWorkflowError:
            result = ExpertResult(launch=assignment.launch, failed=True)
        if assignment.launch in self._wanted:
            self._deliver(result)

    async def _adopt(self, launch: str) -> ExpertResult:
        if launch in self._wanted:
            with suppress(ActivityError):  # it is tried for ever, so this is its cancellation
                return await workflow.execute_activity_method(
                    StoreActivities.adopt_expert, launch, **ADOPT
                )
        with suppress(FailureError):
            await workflow.get_external_workflow_handle(launch).cancel()
        return ExpertResult(launch=launch, failed=True)


def _summary(assignment: Assignment) -> Summary:
    if assignment.rules_only:
        return Summary.EXPERT_BY_RULES
    return Summary.EXPERT_RESUMED if assignment.steps else Summary.EXPERT
