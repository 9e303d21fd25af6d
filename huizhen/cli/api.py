"""`huizhen api`: the gateway alone."""

from huizhen.cli.listening import DEFAULT_PORT, LOOPBACK, Host, Port, listening


def api(port: Port = DEFAULT_PORT, host: Host = LOOPBACK) -> None:
    """Run only the HTTP gateway."""
    from api.context import Gateway
    from api.server import serve_gateway
    from huizhen.clinic import Clinic
    from huizhen.settings import load_settings
    from huizhen.store.store import Store
    from huizhen.temporal.loading import loading
    from huizhen.temporal.process import run_until_stopped

    settings = load_settings()
    with loading():
        gateway = Gateway(settings, Store(settings), Clinic.load(settings))
    with listening(host, port, settings.data) as (listener, url):
        print(f"The gateway is serving at {url}", flush=True)
        run_until_stopped(lambda stop: serve_gateway(gateway, listener, stop))
