"""What the processes that share one database know of each other."""

import time

from sqlalchemy import select, update

from huizhen.store.database import Database
from huizhen.store.tables import installation

PULSE_SECONDS = 1.5
"""How often a worker shows that it is alive."""
MISSED_PULSES = 4


class Installation:
    def __init__(self, database: Database) -> None:
        self._database = database
        with database.read() as connection:
            name = connection.execute(select(installation.c.id)).scalar_one()
        # Named after the database, so installations can share a Temporal server.
        self.task_queue = f"huizhen-{name}"
        self.model_task_queue = f"huizhen-{name}-model"

    def pulse(self) -> None:
        with self._database.write() as connection:
            connection.execute(update(installation).values(worker_seen=time.time()))

    def has_worker(self) -> bool:
        """Temporal's own list of pollers keeps a dead worker for minutes."""
        with self._database.read() as connection:
            seen: float = connection.execute(select(installation.c.worker_seen)).scalar_one()
        return time.time() - seen < PULSE_SECONDS * MISSED_PULSES

    def workflow_format(self) -> int:
        """The format of the histories of the open runs."""
        with self._database.read() as connection:
            return int(connection.execute(select(installation.c.workflow_format)).scalar_one())

    def note_workflow_format(self, number: int) -> None:
        with self._database.write() as connection:
            connection.execute(update(installation).values(workflow_format=number))
