"""Routes by which the installation's owner connects a model."""

from fastapi import APIRouter, status
from pydantic import Field

from api.context import TheGateway, TheOwner
from huizhen.connect.attempt import Attempt
from huizhen.connect.offers import LocalModel, running_models
from huizhen.content.loader import Content
from huizhen.model.choice import Choice
from huizhen.model.providers import load_providers
from huizhen.model.saved import fixed_by
from huizhen.schema import Frozen, Strict

router = APIRouter(prefix="/model", tags=["owners"])


class Offers(Frozen):
    fixed_by: list[str] = Field(description="Environment variables. With any, nothing can change.")
    providers: dict[str, str | None] = Field(description="Each one's usual address.")
    running: list[str] = Field(description="The models of an Ollama at its usual address.")
    fetchable: list[LocalModel] | None = Field(
        description="Those that fit in memory, the best first. Null unless `huizhen serve` runs."
    )


class Fetch(Strict):
    model: str


class Confirmation(Strict):
    attempt: str


@router.get("/offers")
def read_offers(_: TheOwner, gateway: TheGateway) -> Offers:
    providers, fixed = load_providers(Content(gateway.settings.content)), fixed_by()
    return Offers(
        fixed_by=fixed,
        providers={name: provider.url for name, provider in providers.items()},
        running=[] if fixed else running_models(providers),
        fetchable=gateway.connector.fetchable,
    )


@router.post("/connect", status_code=status.HTTP_202_ACCEPTED)
async def connect(owner: TheOwner, gateway: TheGateway, choice: Choice) -> Attempt:
    """Tries and examines it, and connects it if it is fit. This ends any earlier attempt."""
    return await gateway.connector.connect(owner, choice)


@router.post("/fetch", status_code=status.HTTP_202_ACCEPTED)
async def fetch(owner: TheOwner, gateway: TheGateway, wanted: Fetch) -> Attempt:
    """The same for one of `fetchable`, which is first downloaded and served."""
    return await gateway.connector.fetch(owner, wanted.model)


@router.get("/attempt")
async def read_attempt(_: TheOwner, gateway: TheGateway) -> Attempt | None:
    """The latest on this gateway."""
    return gateway.connector.attempt


@router.post("/confirm")
async def confirm(owner: TheOwner, gateway: TheGateway, given: Confirmation) -> Attempt | None:
    """Connects a model although it failed the exam."""
    await gateway.connector.confirm(owner, given.attempt)
    return gateway.connector.attempt


@router.delete("/attempt", status_code=status.HTTP_204_NO_CONTENT)
async def cancel(_: TheOwner, gateway: TheGateway) -> None:
    """The model that is connected stays."""
    gateway.connector.cancel()


@router.delete("", status_code=status.HTTP_204_NO_CONTENT)
async def disconnect(owner: TheOwner, gateway: TheGateway) -> None:
    """Deletes the saved key too. Rules then do all the work."""
    await gateway.connector.disconnect(owner)
