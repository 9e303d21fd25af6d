"""Keeps work in progress in the store, and notes the format of the open workflows."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "drafts",
        sa.Column("session_id", sa.String, session, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.add_column(
        "installation", sa.Column("workflow_format", sa.Integer, nullable=False, server_default="1")
    )
    op.drop_column("sessions", "saved_by")
