"""The workflows, and the sandbox that a worker and a replay run them in."""

from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from workflows.consultation import ConsultationWorkflow
from workflows.expert import ExpertWorkflow

WORKFLOWS = [ConsultationWorkflow, ExpertWorkflow]


def sandbox() -> SandboxedWorkflowRunner:
    """These modules hold no changing state, and importing them again for each run is slow."""
    modules = ("activities", "huizhen", "workflows", "pydantic", "pydantic_core")
    return SandboxedWorkflowRunner(SandboxRestrictions.default.with_passthrough_modules(*modules))
