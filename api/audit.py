"""The route by which operators read the audit log."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query

from api.context import PRINTABLE, TheGateway, TheOperator
from huizhen.store.audit import AuditEntry

router = APIRouter(tags=["operators"])


@router.get("/audit")
async def read_audit(
    _: TheOperator,
    gateway: TheGateway,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
    before: Annotated[int | None, Query(ge=0, lt=2**31, description="An entry's id.")] = None,
    subject: Annotated[str | None, Query(pattern=PRINTABLE)] = None,
) -> list[AuditEntry]:
    """The latest first."""
    return await asyncio.to_thread(gateway.store.audit.latest, limit, before, subject)
