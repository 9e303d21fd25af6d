"""A consultation's experts, as child workflows that outlive the run that started them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from temporalio import workflow
from temporalio.exceptions import (
    ActivityError,
    ChildWorkflowError,
    FailureError,
    WorkflowAlreadyStartedError,
)

from activities.experts import ExpertActivities
from huizhen.temporal.attributes import Summary
from huizhen.temporal.history import Launch
from workflows.expert import ExpertWorkflow
from workflows.policies import ADOPT, EXPERT_TIMEOUT, TASK_TIMEOUT


class Children:
    """The running experts. `ended` is told of each that ends, well or not, while it is wanted."""

    def __init__(self, ended: Callable[[str], object]) -> None:
        self._ended = ended
        self._wanted: set[str] = set()
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def settled(self) -> bool:
        """Those no longer wanted have been told. A run that closed sooner would leave them on."""
        return all(task.done() or launch in self._wanted for launch, task in self._tasks.items())

    def match(self, launches: list[Launch]) -> None:
        """Makes the children that run be these."""
        before, self._wanted = self._wanted, {one.launch for one in launches}
        for launch in sorted(before - self._wanted):
            self._tasks[launch].cancel()
        for one in launches:
            if one.launch not in before:
                self._tasks[one.launch] = asyncio.create_task(self._consult(one))

    async def _consult(self, expert: Launch) -> None:
        while expert.launch in self._wanted:
            try:
                with suppress(ChildWorkflowError):  # the store shows how far it got
                    await _run(expert)
            except WorkflowAlreadyStartedError:
                await self._outwait(expert.launch)
            else:
                if expert.launch in self._wanted:
                    self._ended(expert.launch)
                return

    async def _outwait(self, launch: str) -> None:
        """An earlier run started it. Started again afterwards, it has only what is left to do."""
        if launch in self._wanted:
            with suppress(ActivityError):  # it is tried for ever, so this is its cancellation
                await workflow.execute_activity_method(
                    ExpertActivities.await_expert, launch, **ADOPT
                )
                return
        with suppress(FailureError):
            await workflow.get_external_workflow_handle(launch).cancel()


async def _run(expert: Launch) -> None:
    summary = Summary.EXPERT_RESUMED if expert.resumed else Summary.EXPERT
    await workflow.execute_child_workflow(
        ExpertWorkflow.run,
        expert,
        id=expert.launch,
        execution_timeout=EXPERT_TIMEOUT,
        task_timeout=TASK_TIMEOUT,
        # If this run is terminated, the expert works on, and the next run waits for it.
        parent_close_policy=workflow.ParentClosePolicy.ABANDON,
        cancellation_type=workflow.ChildWorkflowCancellationType.WAIT_CANCELLATION_REQUESTED,
        static_summary=Summary.EXPERT_BY_RULES if expert.rules_only else summary,
    )
