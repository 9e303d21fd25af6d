"""An installation's owner, who connects models over HTTP."""

import socket
from contextlib import contextmanager

import httpx2

from tests.support.dialogue import eventually


class Owner:
    def __init__(self, url, token):
        self.replies = []
        self.http = httpx2.Client(
            base_url=f"{url}/v1",
            headers={"Authorization": f"Bearer {token}"},
            timeout=60,
            trust_env=False,
            event_hooks={"response": [self.replies.append]},
        )

    def attempt(self, way, seconds=30, **body):
        """Returns the attempt once it has ended, or waits for a confirmation."""

        def ended():
            attempt = self.http.get("/model/attempt").json()
            return attempt["stage"] in ("connected", "failed", "unfit") and attempt

        response = self.http.post(f"/model/{way}", json=body)
        assert response.status_code == 202, response.text
        return eventually(ended, seconds)

    def confirm(self, attempt):
        return self.http.post("/model/confirm", json={"attempt": attempt["id"]})

    def disconnect(self):
        assert self.http.delete("/model").status_code == 204

    @property
    def model(self):
        return self.http.get("/me").json()["model"]


@contextmanager
def dead_address():
    """A port of our own at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
