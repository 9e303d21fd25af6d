"""`huizhen serve` runs Temporal, a worker and the gateway. `api` and `worker` run one part."""

from typing import TYPE_CHECKING, Annotated

import typer

from huizhen.cli.listening import DEFAULT_PORT, LOOPBACK, Host, Port, browser_url, listening
from huizhen.temporal.loading import loading

if TYPE_CHECKING:
    from huizhen.settings import Settings


def serve(
    port: Port = DEFAULT_PORT,
    host: Host = LOOPBACK,
    open_: Annotated[bool, typer.Option("--open", help="Open the browser, signed in.")] = False,
) -> None:
    """Run everything: Temporal, a worker and the gateway."""
    with loading():
        import asyncio

        from pydantic import AnyHttpUrl

        from huizhen.access import LOCAL_USER, Caller, sign_in_link
        from huizhen.settings import load_settings
        from huizhen.store.store import Store
        from huizhen.temporal.embedded import embedded_temporal
        from huizhen.temporal.process import run_until_stopped

        settings = load_settings()
        store = Store(settings)

    async def main(stop: asyncio.Event) -> None:
        async with embedded_temporal(settings) as temporal:
            with loading():  # while Temporal starts
                from activities.resources import Resources
                from api.context import Gateway
                from api.server import serve_gateway
                from huizhen.connect.ollama import LocalOllama
                from worker import work

                resources, ollama = Resources.load(settings, store), LocalOllama(settings)
            shown = settings
            if temporal:
                await temporal.wait_until_ready()
                ui = settings.temporal_ui or AnyHttpUrl(temporal.ui_address)
                shown = settings.model_copy(update={"temporal_ui": ui})
            with listening(host, port, settings.data) as (listener, url):
                local = Caller(sub=LOCAL_USER, role="patient")
                link = sign_in_link(store.keyring.token_secret, local, browser_url(settings))
                _greet(shown, url, link)
                if open_:
                    _open_browser(link)
                gateway = Gateway(shown, store, resources.clinic, ollama)
                async with ollama.kept():
                    await asyncio.gather(
                        work(resources, stop), serve_gateway(gateway, listener, stop)
                    )

    run_until_stopped(main)


def _open_browser(link: str) -> None:
    import os
    import threading
    import webbrowser

    # Without TERM no text browser is chosen, which would take over this terminal.
    os.environ.pop("TERM", None)
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _greet(settings: "Settings", url: str, link: str) -> None:
    model = "none, so rules only. Connect one in the browser, or with `huizhen setup`"
    if settings.model_url:
        model = f"{settings.model} at {settings.model_url.host}, which is sent patients' words"
    print(
        f"Huizhen is serving at {url}. Open this link, which signs you in once:",
        f"\n  {link}\n",
        "  Terminal  `huizhen chat`",
        f"  API       {url}/openapi.json",
        f"  Temporal  {settings.temporal_ui or settings.temporal}",
        f"  Model     {model}",
        f"  Data      {settings.data}",
        sep="\n",
        flush=True,
    )


def api(port: Port = DEFAULT_PORT, host: Host = LOOPBACK) -> None:
    """Run only the HTTP gateway."""
    from api.context import Gateway
    from api.server import serve_gateway
    from huizhen.clinic import Clinic
    from huizhen.settings import load_settings
    from huizhen.store.store import Store
    from huizhen.temporal.process import run_until_stopped

    settings = load_settings()
    with loading():
        gateway = Gateway(settings, Store(settings), Clinic.load(settings))
    with listening(host, port, settings.data) as (listener, url):
        print(f"The gateway is serving at {url}", flush=True)
        run_until_stopped(lambda stop: serve_gateway(gateway, listener, stop))


def worker() -> None:
    """Run only a worker."""
    from worker import main

    main()
