"""`huizhen serve`: Temporal, a worker and the gateway in one command."""

from typing import TYPE_CHECKING

from cli.listening import DEFAULT_PORT, LOOPBACK, Host, Port, listening
from runtime.loading import loading

if TYPE_CHECKING:
    from huizhen.settings import Settings


def serve(port: Port = DEFAULT_PORT, host: Host = LOOPBACK) -> None:
    """Run everything: Temporal, a worker and the gateway."""
    with loading():
        import asyncio

        from huizhen.settings import load_settings
        from huizhen.store.store import Store
        from runtime.embedded import embedded_temporal
        from runtime.process import run_until_stopped

        settings = load_settings()
        store = Store(settings)

    async def main(stop: asyncio.Event) -> None:
        async with embedded_temporal(settings) as temporal:
            with loading():  # while Temporal starts
                from activities.resources import Resources
                from api.context import Gateway
                from api.server import serve_gateway
                from worker import work

                resources = Resources.load(settings, store)
            if temporal:
                await temporal.wait_until_ready()
            with listening(host, port, settings.data) as (listener, url):
                _greet(
                    settings, url, f"http://{LOOPBACK}:{temporal.ports.ui}" if temporal else None
                )
                gateway = Gateway(settings, store, resources.clinic)
                await asyncio.gather(work(resources, stop), serve_gateway(gateway, listener, stop))

    run_until_stopped(main)


def _greet(settings: "Settings", url: str, temporal_ui: str | None) -> None:
    model = "none, so rules only. `huizhen setup` connects one"
    if settings.model_url:
        model = f"{settings.model} at {settings.model_url.host}, which is sent patients' words"
    print(
        f"Huizhen is serving at {url}. Start a consultation with `huizhen chat`.",
        f"  API docs  {url}/docs",
        f"  Temporal  {temporal_ui or settings.temporal}",
        f"  Model     {model}",
        f"  Data      {settings.data}",
        sep="\n",
        flush=True,
    )
