"""`huizhen setup`: connects a model, tries it once, and saves settings that suit it."""

from typing import TYPE_CHECKING, Annotated

import typer

from huizhen.errors import InputError

if TYPE_CHECKING:
    from huizhen.model.choice import Choice
    from huizhen.model.providers import Provider


def setup(
    provider: Annotated[str | None, typer.Option(help="ollama, openai, deepseek…")] = None,
    url: Annotated[str | None, typer.Option(help="The endpoint, usually ending in /v1.")] = None,
    model: Annotated[str | None, typer.Option(help="The model's name.")] = None,
    key: Annotated[str | None, typer.Option(help="The key. Safer typed at the prompt.")] = None,
) -> None:
    """Connect a model and save the settings. It asks for whatever is not given."""
    import asyncio

    from huizhen.clinic import Clinic
    from huizhen.connect.fitness import UNFIT, sit_exam
    from huizhen.content.loader import Content
    from huizhen.model.providers import load_providers
    from huizhen.model.saved import require_changeable, save
    from huizhen.model.trial import try_model
    from huizhen.settings import load_settings

    require_changeable()
    current = load_settings()
    providers = load_providers(Content(current.content))
    asking = not model or not (provider or url)
    if not provider and not url:
        provider, model = _offer(providers, model)
    if provider and provider not in providers:
        raise InputError(f"there is no provider {provider!r}: choose from {', '.join(providers)}")
    usual = providers[provider].url if provider else None
    url = url or (typer.prompt("Address", usual) if asking or not usual else usual)
    model = model or typer.prompt("Model name")
    if key is None and asking and provider != "ollama":
        key = typer.prompt("Key (none: press Enter)", "", hide_input=True, show_default=False)

    choice = _checked(url=url, model=model, key=key, provider=provider)
    print(f"Trying {model}…", flush=True)
    trial = asyncio.run(try_model(current, choice))
    allowed = trial.settings.model_timeout
    print(f"It answered in {trial.seconds:.1f} s, so each call is allowed {allowed:g} s.")
    if context := trial.settings.model_context:
        print(f"It reads {context} tokens of a prompt. 16,000 or more let it be told everything.")
    print("Giving it a short exam of reading and triage…", flush=True)
    result = asyncio.run(sit_exam(trial.settings, Clinic.load(current)))
    print(f"In the exam {result}.", "It may lead." if result.may_lead else f"{UNFIT}.")
    if asking and not (result.may_lead or typer.confirm("Connect it all the same?")):
        raise typer.Exit(1)
    path = save(trial.settings)
    print(f"Saved to {path}. From now on, patients' words go to {url}.")


def _checked(**given: str | None) -> "Choice":
    from pydantic import ValidationError

    from huizhen.model.choice import Choice

    try:
        return Choice.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"--{first['loc'][0]}: {first['msg']}") from error


def _offer(providers: "dict[str, Provider]", model: str | None) -> tuple[str, str | None]:
    from huizhen.connect.offers import running_models

    local = running_models(providers)
    if local and typer.confirm("Ollama is running here, so nothing need leave. Use it?", True):
        print("Its models:", ", ".join(local))
        return "ollama", model or typer.prompt("Model name", local[0])
    if not local:
        print("No Ollama with a model runs here. With one, no words leave this machine.")
    return typer.prompt(f"Provider ({', '.join(providers)})"), model
