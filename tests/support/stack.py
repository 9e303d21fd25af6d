"""A worker and a gateway in this process, on a real Temporal server, database and socket."""

import asyncio
import socket
import threading
from collections import ChainMap
from datetime import timedelta
from uuid import uuid4

from activities.resources import Resources
from api.context import Gateway
from api.server import serve_gateway
from huizhen.access import Caller, issue
from huizhen.model.live import LiveModel
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store
from huizhen.temporal.client import connect
from huizhen.tools.registry import TOOLS
from tests.support.dialogue import eventually
from tests.support.http import HttpPatient
from worker import work


class Stack:
    def __init__(self, settings, clinic):
        self.settings = settings
        self.store = Store(settings)
        self.tools = ChainMap({}, TOOLS)
        self._resources = Resources(LiveModel(settings), self.store, clinic, self.tools)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._run()], daemon=True
        )

    def __enter__(self):
        self._thread.start()
        eventually(self.store.installation.has_worker)
        self.client = self.call(connect(self.settings, self.store.keyring))
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(20)

    async def _run(self):
        gateway = Gateway(self.settings, self.store, self._resources.clinic)
        await asyncio.gather(
            work(self._resources, self._stop), serve_gateway(gateway, self._listener, self._stop)
        )

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def token(self, user, role="patient", lifetime=timedelta(hours=1), patient=None):
        caller = Caller(sub=user, role=role, patient=patient)
        return issue(self.store.keyring.token_secret, caller, lifetime)

    def patient(self, user=None, session=None, **claims):
        name = SessionName(user or uuid4().hex, session or uuid4().hex)
        patient = HttpPatient(self.url, self.token(name.owner, **claims), name.name)
        patient.name = name
        return patient

    def workflow(self, patient):
        session = self.store.events.heads([patient.name])[patient.name].session
        return self.client.get_workflow_handle(session)
