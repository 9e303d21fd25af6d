from datetime import timedelta

import httpx2
from fastapi.testclient import TestClient

from api.app import create_app
from api.context import Gateway
from huizhen.access import Caller, issue
from huizhen.settings import Settings
from tests.support.http import HttpPatient

HEADACHE = "I have had a mild headache for two days"
EMERGENCY = "crushing chest pain and sweating"


def browser(stack):
    return httpx2.Client(base_url=stack.url, trust_env=False, timeout=60)


def staff(stack, role="clinician", user="dr"):
    return HttpPatient(stack.url, stack.token(user, role))


def link(stack, user, role="patient", lifetime=timedelta(hours=1)):
    secret = issue(stack.store.keyring.token_secret, Caller(sub=user, role=role), lifetime, "link")
    return {"secret": secret}


def second_gateway(stack, clinic, url="http://localhost", **settings):
    """Another gateway on the same database, with settings of its own."""
    settings = Settings(data=stack.settings.data, temporal=stack.settings.temporal, **settings)
    app = create_app(Gateway(settings, stack.store, clinic))
    return TestClient(app, url, follow_redirects=False)


def held(stack, **claims):
    """A patient whose report awaits a signature, and the path of its review."""
    patient = stack.patient(**claims)
    patient.say(HEADACHE)
    assert patient.finish()["event"] == "review"
    return patient, f"/v1/reviews/{patient.state()['id']}"
