"""The store's parts, opened together. Their methods block, so call them from a thread."""

import time

from sqlalchemy import select, update

from huizhen.settings import Settings
from huizhen.store.audit import Audit
from huizhen.store.consultations import Consultations
from huizhen.store.database import Database, open_database
from huizhen.store.drafts import Drafts
from huizhen.store.events import Events
from huizhen.store.history import History
from huizhen.store.ledger import Ledger
from huizhen.store.revocations import Revocations
from huizhen.store.sessions import Sessions
from huizhen.store.tables import installation
from huizhen.store.uploads import Uploads

PULSE_SECONDS = 1.5
"""How often a worker shows that it is alive."""
MISSED_PULSES = 4


class Installation:
    def __init__(self, database: Database) -> None:
        self._database = database
        name = database.value(select(installation.c.id))
        # Named after the database, so installations can share a Temporal server.
        self.task_queue = f"huizhen-{name}"
        self.model_task_queue = f"huizhen-{name}-model"

    def pulse(self) -> None:
        self._database.execute(update(installation).values(worker_seen=time.time()))

    def has_worker(self) -> bool:
        """Temporal's own list of pollers keeps a dead worker for minutes."""
        seen: float = self._database.value(select(installation.c.worker_seen))
        return time.time() - seen < PULSE_SECONDS * MISSED_PULSES

    def workflow_format(self) -> int:
        """The format of the histories of the open runs."""
        return int(self._database.value(select(installation.c.workflow_format)))

    def note_workflow_format(self, number: int) -> None:
        self._database.execute(update(installation).values(workflow_format=number))


class Store:
    def __init__(self, settings: Settings) -> None:
        self.database = open_database(settings)
        self.keyring = self.database.keyring
        self.installation = Installation(self.database)
        self.sessions = Sessions(self.database)
        self.events = Events(self.database)
        self.consultations = Consultations(self.database, self.events)
        self.drafts = Drafts(self.database)
        self.ledger = Ledger(self.database)
        self.uploads = Uploads(self.database)
        self.history = History(self.database, self.events)
        self.revocations = Revocations(self.database)
        self.audit = Audit(self.database)
