"""The workflows, and how a worker and a replay run them."""

from temporalio.worker import UnsandboxedWorkflowRunner

from workflows.consultation import ConsultationWorkflow
from workflows.expert import ExpertWorkflow

WORKFLOWS = [ConsultationWorkflow, ExpertWorkflow]

# The sandbox guards only the modules that it imports anew for each run, which is too slow for
# these. With all of them passed through, it would cost time and guard nothing.
RUNNER = UnsandboxedWorkflowRunner()
