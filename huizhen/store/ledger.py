"""What the model was asked to do and how it went. It holds no word of any patient."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import median

from sqlalchemy import delete, exists, func, literal, select

from huizhen.schema import Frozen
from huizhen.settings import Policy
from huizhen.state.consultation import Consultation
from huizhen.state.reports import Usage
from huizhen.store.database import Repository
from huizhen.store.tables import model_calls, retries, sessions

RETRIES_RECALLED = 20
SECONDS_RECALLED = 24 * 3600
"""So that an expert whose retries were given up on gets another chance."""


class ModelUse(Frozen):
    calls: int
    errors: int
    median_seconds: float | None
    last_error: str | None
    last_call_at: datetime | None


class ModelCall(Frozen):
    session_id: str
    subject: str
    """The consultation, or for the reading of a message, that message."""
    task: str
    seconds: float
    prompt_tokens: int
    output_tokens: int
    error: str | None = None


class Ledger(Repository):
    """The log of model calls and retries, from which budgets are counted."""

    def note_call(self, call: ModelCall) -> None:
        """Does nothing after an erasure."""
        values = {**call.model_dump(), "at": time.time()}
        row = select(*(literal(value, model_calls.c[name].type) for name, value in values.items()))
        row = row.where(exists().where(sessions.c.id == call.session_id))
        self._database.execute(model_calls.insert().from_select(list(values), row))

    def is_spent(self, session: str, consultation: str, policy: Policy) -> bool:
        """Whether the consultation has used up its model calls or its tokens."""
        used = self.usage(session, [consultation])
        tokens = used.prompt_tokens + used.output_tokens
        return used.model_calls >= policy.step_budget or tokens >= policy.token_budget

    def total(self, session: str, state: Consultation) -> Usage:
        """The panel's calls, and those that read and answered the patient's messages."""
        return self.usage(session, [state.id, *(given.id for given in state.patient.inputs)])

    def usage(self, session: str, subjects: Sequence[str]) -> Usage:
        calls = model_calls.c
        query = select(func.count(), func.sum(calls.prompt_tokens), func.sum(calls.output_tokens))
        query = query.where(calls.session_id == session, calls.subject.in_(subjects))
        with self._database.read() as connection:
            count, prompt, output = connection.execute(query).one()
        return Usage(model_calls=count, prompt_tokens=prompt or 0, output_tokens=output or 0)

    def last_hour(self) -> ModelUse:
        calls = model_calls.c
        query = select(calls.at, calls.seconds, calls.error).where(calls.at >= time.time() - 3600)
        rows = self._database.rows(query.order_by(calls.at))
        errors = [row.error for row in rows if row.error]
        return ModelUse(
            calls=len(rows),
            errors=len(errors),
            median_seconds=median(row.seconds for row in rows) if rows else None,
            last_error=errors[-1] if errors else None,
            last_call_at=datetime.fromtimestamp(rows[-1].at, UTC) if rows else None,
        )

    def note_retry(self, id_: str, expert: str, cause: str, *, mended: bool) -> None:
        now = time.time()
        row = self._database.insert(retries).values(
            id=id_, expert=expert, cause=cause, mended=mended, at=now
        )
        with self._database.write() as connection:
            connection.execute(row.on_conflict_do_nothing())
            connection.execute(delete(retries).where(retries.c.at < now - SECONDS_RECALLED))

    def retries(self, expert: str, cause: str) -> list[bool]:
        query = (
            select(retries.c.mended)
            .where(retries.c.expert == expert, retries.c.cause == cause)
            .where(retries.c.at >= time.time() - SECONDS_RECALLED)
            .order_by(retries.c.at.desc())
            .limit(RETRIES_RECALLED)
        )
        return self._database.values(query)
