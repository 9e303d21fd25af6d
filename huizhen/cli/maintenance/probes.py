"""`huizhen doctor`'s checks of outside services: Temporal, the models and the site's servers."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from importlib.util import find_spec

from PIL import Image, ImageDraw
from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.service import RPCError, RPCStatusCode

from huizhen.clinic import Clinic
from huizhen.connect.fitness import UNFIT, sit_exam
from huizhen.content.loader import Content
from huizhen.documents.files import File
from huizhen.documents.ocr import read_picture
from huizhen.errors import InputError, SetupError, TransientError
from huizhen.fhir import FhirServer
from huizhen.model.client import check_model
from huizhen.model.errors import ModelError
from huizhen.model.providers import context_in_use
from huizhen.model.trial import TRIAL_SECONDS, measure_context
from huizhen.settings import SMALLEST_CONTEXT, Settings
from huizhen.store.store import Store
from huizhen.temporal.client import connect, require_namespace
from huizhen.temporal.embedded import ui_address
from huizhen.tools.base import ToolContext
from huizhen.tools.describe_image import DescribeImageArguments, describe_image

REPLY_WITHIN = timedelta(seconds=10)
SAMPLE_TEXT = "Glucose 5.4"
"""The least that the setting allows."""


class Skipped(Exception):
    """Raised when a part is not in use, or cannot be checked. It neither passes nor fails."""


async def temporal(store: Store) -> str:
    settings = store.database.settings
    await _pollers(store)
    ui = ui_address(settings)
    return (settings.temporal or "embedded") + (f", with its UI at {ui}" if ui else "")


async def worker(store: Store) -> str:
    if not store.installation.has_worker():
        raise SetupError("none is running: start `huizhen worker` or `huizhen serve`")
    if not await _pollers(store):
        raise SetupError(
            "one is running, but not on this Temporal: give every process the same "
            "HUIZHEN_TEMPORAL and HUIZHEN_TEMPORAL_NAMESPACE"
        )
    return f"polling {store.installation.task_queue}"


async def _pollers(store: Store) -> int:
    client = await connect(store.database.settings, store.keyring)
    await require_namespace(client)
    request = DescribeTaskQueueRequest(
        namespace=client.namespace,
        task_queue=TaskQueue(name=store.installation.task_queue),
        task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW,
    )
    try:
        queue = await client.workflow_service.describe_task_queue(request, timeout=REPLY_WITHIN)
    except RPCError as error:
        refused = error.status in (RPCStatusCode.UNAUTHENTICATED, RPCStatusCode.PERMISSION_DENIED)
        fix = "HUIZHEN_TEMPORAL_API_KEY and its namespace" if refused else "the server's log"
        raise SetupError(f"Temporal answered {error.status.name}: check {fix}") from error
    return len(queue.pollers)


async def model(settings: Settings) -> str:
    if not (settings.model_url or settings.model):
        raise Skipped("none, so rules do all the work. `huizhen setup` connects one")
    longer = {"model_timeout": max(settings.model_timeout, TRIAL_SECONDS)}
    with _advice_on_model():
        seconds = await check_model(settings.model_copy(update=longer))
    if seconds > settings.model_timeout:
        raise SetupError(
            f"it took {seconds:.1f} s over a few words: unless it was only just loading, "
            "raise HUIZHEN_MODEL_TIMEOUT"
        )
    return f"{settings.model} followed a schema, in {seconds:.1f} s"


async def context(settings: Settings) -> str:
    wanted = context_in_use(settings)
    with _advice_on_model():
        measured = await measure_context(settings)
    if measured is None:
        raise Skipped(f"not measured, as the server counts no tokens. See that it takes {wanted}")
    if measured < wanted:
        fix = f"give the server {wanted} (for Ollama, set OLLAMA_CONTEXT_LENGTH and restart it)"
        if measured >= SMALLEST_CONTEXT:
            fix += f", or set HUIZHEN_MODEL_CONTEXT={measured}"
        raise SetupError(f"the server takes only about {measured} tokens of a prompt: {fix}")
    return f"the server read a prompt of {wanted} tokens whole"


async def exam(settings: Settings) -> str:
    with _advice_on_model():
        result = await sit_exam(settings, Clinic.load(settings))
    if not result.may_lead:
        raise SetupError(f"{result}. {UNFIT}")
    return f"{result}, and may lead"


@contextmanager
def _advice_on_model() -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        if "HUIZHEN_" in str(error):
            raise
        fix = "try a stronger model, or another HUIZHEN_MODEL_PROVIDER"
        fix = "see its log or your account with it" if error.status else fix
        raise SetupError(f"{error}: {fix}") from error


def vision(settings: Settings) -> str:
    if not (settings.vision_url or settings.vision_model):
        raise Skipped("none, so photos of the body are not looked at")
    if not (settings.vision_url and settings.vision_model):
        raise SetupError("set both HUIZHEN_VISION_URL and HUIZHEN_VISION_MODEL")
    _sample_picture().save(jpeg := io.BytesIO(), "JPEG")
    files = [File("sample", "sample.jpg", jpeg.getvalue)]
    try:
        given = ToolContext(files, Content(settings.content), settings=settings)
        describe_image(given, DescribeImageArguments())
    except (SetupError, TransientError) as error:
        raise SetupError(f"{error}. HUIZHEN_VISION_MODEL must be one that sees images") from error
    return f"{settings.vision_model} described a picture"


def ocr() -> str:
    if not find_spec("rapidocr"):
        raise Skipped("not installed, so photos and scans are not read. The extra `ocr` adds it")
    try:
        lines = read_picture(_sample_picture())
    except InputError as error:
        fix = "install the extra `ocr` again, which brings opencv-python-headless"
        raise SetupError(f"it cannot be loaded ({error.__cause__}): {fix}") from error
    read = "".join(cell.text for line in lines for cell in line.cells)
    if read.replace(" ", "") != SAMPLE_TEXT.replace(" ", ""):
        raise SetupError(f"it read {SAMPLE_TEXT!r} as {read!r}: install the extra `ocr` again")
    return "it read a sample picture"


def _sample_picture() -> Image.Image:
    picture = Image.new("RGB", (480, 240), "white")
    ImageDraw.Draw(picture).text((60, 90), SAMPLE_TEXT, "black", font_size=48)
    return picture


def fhir(settings: Settings) -> str:
    if not settings.fhir_url:
        raise Skipped("none, so records come as uploads only")
    try:
        with FhirServer(settings) as server:
            return f"{settings.fhir_url.host} speaks FHIR {server.check()}"
    except TransientError as error:
        raise SetupError(f"{error}: check HUIZHEN_FHIR_URL, and that the server is up") from error


def webhook(settings: Settings) -> str:
    if not settings.webhook_url:
        raise Skipped("none, so nobody is alerted to an emergency")
    return f"the secret is fit to sign with. Nothing was sent to {settings.webhook_url.host}"
