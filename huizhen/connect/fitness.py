"""Whether a model is fit to lead, as `setup`, `doctor` and the browser all tell it."""

from huizhen.clinic import Clinic
from huizhen.lead.exam import Result, examine
from huizhen.model.client import ModelClient
from huizhen.model.trial import TRIAL_SECONDS
from huizhen.settings import Settings

UNFIT = "This model should not lead a consultation. Rules alone are safer: choose a stronger one"


async def sit_exam(settings: Settings, clinic: Clinic) -> Result:
    longer = {"model_timeout": max(settings.model_timeout, TRIAL_SECONDS)}
    client = ModelClient(settings.model_copy(update=longer))
    try:
        return await examine(clinic, client, settings.model_concurrency)
    finally:
        await client.close()
