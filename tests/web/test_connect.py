"""The owner's dialog, in Chromium."""

import pytest
from playwright.sync_api import expect

from huizhen.access import LOCAL_USER
from tests.support.scripted_lead import lead_reply
from tests.web.browser import PHONE

pytestmark = pytest.mark.slow


def test_the_owner_is_told_of_a_bad_key_and_an_unfit_model(connectable, visit, model):
    model.script("check", times=1, status=401)
    model.script("lead", reply=lead_reply("It can wait."))
    owner = visit(connectable, user=LOCAL_USER, device=PHONE)
    page, dialog = owner.page, owner.page.locator("dialog")
    page.locator(".model-line button").click()

    owner.press("Paste a key")
    page.get_by_label("Address").fill(model.url)
    page.get_by_label("Key, if").fill("sk-1")
    page.get_by_label("Model name").fill("m")
    owner.press("Try it and connect")
    expect(dialog).to_contain_text("refused the key")
    owner.check()
    page.get_by_label("Address").fill(f"{model.url}/other")
    expect(page.get_by_label("Key, if")).to_have_value("")

    owner.press("Use Ollama")
    owner.press("Try it and connect")
    expect(dialog).to_contain_text("scripted should not lead")
    owner.press("Connect it all the same")
    expect(page.locator(".model-line")).to_contain_text("the model scripted at 127.0.0.1")
    owner.press("Disconnect")
    expect(page.locator(".model-line")).to_contain_text("No model is connected")
