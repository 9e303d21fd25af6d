"""The tables. Every binary column is encrypted. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

metadata = MetaData()


def _session_id(*, primary_key: bool = False) -> Column[str]:
    """The foreign key makes any write after an erasure fail, in its own transaction."""
    reference = ForeignKey("sessions.id", ondelete="CASCADE")
    return Column(
        "session_id",
        String,
        reference,
        primary_key=primary_key,
        index=not primary_key,
        nullable=False,
    )


installation = Table(
    "installation",
    metadata,
    Column("id", String, primary_key=True),
    Column("worker_seen", Float, nullable=False),
    Column("workflow_format", Integer, nullable=False, server_default="1"),
)

keys = Table("keys", metadata, Column("id", String, primary_key=True))

sessions = Table(
    "sessions",
    metadata,
    Column("id", String, primary_key=True),  # also the workflow id
    Column("owner", String, nullable=False),
    Column("name", String, nullable=False),
    Column("consultation_id", String),
    Column("turn", Integer, nullable=False),
    Column("last_event", Integer, nullable=False),
    Column("flagged", Boolean, nullable=False, default=False, index=True),
    Column("last_entry", Integer, nullable=False, default=0),
    Column("last_turn_at", Float, nullable=False, index=True),
    Column("wait", String),
    Column("waiting_since", Float, nullable=False),
    Column("work_at", Float, index=True),  # from when it needs a worker, with no further message
    Column("degraded", Boolean, nullable=False, default=False),
    UniqueConstraint("owner", "name", name="one_session_a_name"),
)

consultations = Table(
    "consultations",
    metadata,
    Column("id", String, primary_key=True),
    _session_id(),
    Column("state", LargeBinary, nullable=False),
    Column("profile", LargeBinary),
    Column("review_due", DateTime(timezone=True), index=True),
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

messages = Table(
    "messages",
    metadata,
    _session_id(primary_key=True),
    Column("id", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("handled_in_turn", Integer),
    Column("number", Integer, nullable=False),
    Column("at", Float, nullable=False),
    Column("resent", Boolean, nullable=False),
)
UNHANDLED = messages.c.handled_in_turn.is_(None)
Index(
    "inbox",
    messages.c.session_id,
    messages.c.number,
    sqlite_where=UNHANDLED,
    postgresql_where=UNHANDLED,
)

events = Table(
    "events",
    metadata,
    _session_id(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", String, nullable=False),
    Column("data", LargeBinary, nullable=False),
    Column("once", String),  # lets a retried activity write its progress a single time
    Column("at", Float, nullable=False),
    UniqueConstraint("session_id", "once", name="each_progress_once"),
)

drafts = Table(
    "drafts",
    metadata,
    _session_id(primary_key=True),
    Column("key", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

uploads = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner", String, nullable=False),
    Column("name", LargeBinary, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("data", LargeBinary, nullable=False),
)

attachments = Table(
    "attachments",
    metadata,
    _session_id(primary_key=True),
    Column("upload_id", String, ForeignKey("uploads.id"), primary_key=True),
)

runs = Table(
    "runs",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("workflow_id", String, nullable=False),
    Column("session_id", String, ForeignKey("sessions.id", ondelete="SET NULL"), index=True),
)
ERASED = runs.c.session_id.is_(None)
"""The runs that are still to be deleted in Temporal."""

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Integer, primary_key=True),
    _session_id(),
    Column("subject", String, nullable=False),
    Column("task", String, nullable=False),
    Column("at", Float, nullable=False, index=True),
    Column("seconds", Float, nullable=False),
    Column("prompt_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("error", String),
    Index("calls_by_subject", "session_id", "subject"),
)

retries = Table(
    "retries",
    metadata,
    Column("id", String, primary_key=True),
    Column("expert", String, nullable=False),
    Column("cause", String, nullable=False),
    Column("mended", Boolean, nullable=False),
    Column("at", Float, nullable=False, index=True),
)
