"""Delivers alerts to the site's receiver, signed as standardwebhooks.com lays down."""

import asyncio
import base64
import hmac
import json
import logging
import time

import httpx2

from huizhen.settings import Settings, webhook_key
from huizhen.store.alerts import Alert, Alerts

logger = logging.getLogger(__name__)

REPLY_SECONDS = 15
LONGEST_WAIT_SECONDS = 300


def signature(key: bytes, id_: str, timestamp: int, body: bytes) -> str:
    digest = hmac.digest(key, f"{id_}.{timestamp}.".encode() + body, "sha256")
    return f"v1,{base64.b64encode(digest).decode()}"


class Webhook:
    def __init__(self, settings: Settings, alerts: Alerts) -> None:
        self._url, self._key = str(settings.webhook_url), webhook_key(settings.webhook_secret)
        self._alerts = alerts

    async def deliver_due(self) -> None:
        while due := await asyncio.to_thread(self._alerts.claim, 2 * REPLY_SECONDS):
            # Loading the trusted certificates takes long enough to hold up a turn.
            client = await asyncio.to_thread(httpx2.AsyncClient, timeout=None, trust_env=False)
            async with client:
                await asyncio.gather(*(self._deliver(client, alert) for alert in due))

    async def _deliver(self, client: httpx2.AsyncClient, alert: Alert) -> None:
        wait = None
        if problem := await self._post(client, alert):
            wait = min(2 ** (alert.attempts - 1), LONGEST_WAIT_SECONDS)
            logger.warning("The webhook %s. %s goes again in %d s", problem, alert.id, wait)
        await asyncio.to_thread(self._alerts.settle, alert, again_in=wait)

    async def _post(self, client: httpx2.AsyncClient, alert: Alert) -> str | None:
        """Returns what went wrong."""
        consultation, kind, at = alert.occasion
        event = {"type": kind, "timestamp": at.isoformat(), "data": {"consultation": consultation}}
        body, now = json.dumps(event).encode(), int(time.time())
        headers = {
            "content-type": "application/json",
            "webhook-id": alert.id,
            "webhook-timestamp": str(now),
            "webhook-signature": signature(self._key, alert.id, now, body),
        }
        try:
            async with (
                asyncio.timeout(REPLY_SECONDS),
                client.stream("POST", self._url, content=body, headers=headers) as reply,
            ):
                return None if reply.is_success else f"answered HTTP {reply.status_code}"
        except (httpx2.HTTPError, TimeoutError):
            return "gave no answer"
