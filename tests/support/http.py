"""A patient who talks to a gateway over real HTTP."""

import json
import time
from uuid import uuid4

import httpx2

from tests.support.dialogue import Dialogue


class HttpPatient(Dialogue):
    def __init__(self, url, token, session=None):
        super().__init__()
        self.path = f"/v1/sessions/{session or uuid4().hex}"
        headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx2.Client(base_url=url, headers=headers, timeout=60, trust_env=False)

    def post(self, text="", **fields):
        body = {"id": self.next_id(), "text": text, **fields}
        return self.http.post(f"{self.path}/messages", json=body)

    def send(self, text="", **fields):
        response = self.post(text, **fields)
        assert response.status_code == 202, response.text
        return response.json()["id"]

    def upload(self, data, name="record.json"):
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        response = self.http.post("/v1/uploads", files={"file": (name, data)})
        assert response.status_code == 200, response.text
        return response.json()["id"]

    def wait(self, *ids):
        self.read_until(lambda: set(ids) <= {event["turn"] for event in self.events.of("done")})

    def read_until(self, enough, seconds=60):
        """Opens a new stream each time, so every test exercises Last-Event-ID."""
        if enough():
            return
        deadline = time.monotonic() + seconds
        headers = {"Last-Event-ID": str(len(self.events))} if self.events else {}
        with self.http.stream("GET", f"{self.path}/events", headers=headers) as response:
            fields = {}
            for line in response.iter_lines():
                assert time.monotonic() < deadline, f"still waiting after {self.events.kinds}"
                name, _, value = line.partition(": ")
                fields[name] = value
                if not line and "data" in fields:
                    assert int(fields["id"]) == len(self.events) + 1, "a gap or a repeat"
                    self.events.append({"event": fields["event"], **json.loads(fields["data"])})
                    fields = {}
                    if enough():
                        return
        raise AssertionError("the stream ended early")

    def state(self):
        response = self.http.get(self.path)
        assert response.status_code == 200, response.text
        return response.json()

    def report(self, format="markdown"):
        return self.http.get(f"{self.path}/report", params={"format": format})
