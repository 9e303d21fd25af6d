"""No message is lost or doubled, whatever happens to the page or the line."""

import pytest
from playwright.sync_api import expect

from tests.web.browser import OPTIONS
from tests.web.relay import Relay

pytestmark = pytest.mark.slow
MESSAGES = "**/messages"


def texts(stack, visitor):
    client = stack.patient(visitor.user, "web")
    return [sent["text"] for sent in client.http.get(f"{client.path}/messages").json()]


def on_post(page, handle):
    def route(route):
        return handle(route) if route.request.method == "POST" else route.continue_()

    page.route(MESSAGES, route)


def test_a_second_tab_shows_the_same_and_follows(visit, rules_only):
    ann = visit(rules_only)
    ann.say("I have a headache")
    expect(ann.page.locator(OPTIONS).first).to_be_visible()
    second = ann.context.new_page()
    second.goto(ann.url)
    second.locator(OPTIONS).first.click()
    for page in (ann.page, second):
        expect(page.locator(".bubble p")).to_have_text(["I have a headache", "Yes, that is right"])
        expect(page.locator(".question")).to_have_count(2)
        expect(page.locator(".question.open")).to_have_count(1)


def test_a_dropped_connection_holds_messages_and_sends_them_in_order(visit, rules_only):
    with Relay(rules_only.url) as relay:
        ann = visit(rules_only, url=relay.url)
        page, words = ann.page, ["I have a headache", "I am 30", "It began yesterday"]
        ann.say(words[0])
        expect(page.locator(OPTIONS).first).to_be_visible()
        relay.cut()
        expect(page.locator(".offline")).to_be_visible()
        for text in words[1:]:
            ann.say(text)
        expect(page.locator(".receipt a[href='tel:120']").first).to_be_visible()

        relay.up = True
        expect(page.locator(".facts")).to_contain_text("yesterday")
        expect(page.locator(".offline, .receipt")).to_have_count(0)
        expect(page.locator(".bubble p")).to_have_text(words)
        assert texts(rules_only, ann) == words
        page.close()
    ann.forgive("net::ERR_")


def test_a_message_whose_receipt_was_lost_survives_a_reload_once(visit, rules_only):
    ann = visit(rules_only)
    page = ann.page
    on_post(page, lambda route: (route.fetch(), route.abort()))
    ann.say("I have a headache")
    expect(page.locator(OPTIONS).first).to_be_visible()
    ann.say("I am 30")
    page.locator("textarea").fill("half a thou")
    page.reload()
    expect(page.locator(".bubble p")).to_have_text(["I have a headache", "I am 30"])
    expect(page.locator("textarea")).to_have_value("half a thou")

    page.unroute_all(behavior="wait")
    expect(page.locator(".facts")).to_contain_text("30 years")
    assert texts(rules_only, ann) == ["I have a headache", "I am 30"]
    assert page.evaluate("localStorage.length") == 0
    ann.forgive("net::ERR_")


def test_a_refused_message_still_warns_and_can_be_taken_back(visit, rules_only):
    ann = visit(rules_only)
    page, text = ann.page, "I have crushing chest pain and I am sweating. " + "So it goes. " * 1700
    ann.say(text)
    expect(page.locator(".receipt")).to_contain_text("too long")
    expect(page.locator(".warning a[href='tel:911']")).to_be_in_viewport()
    expect(page.locator(".emergency-bar")).to_be_visible()
    ann.press("Take it back")
    expect(page.locator("textarea")).to_have_value(text.strip())
    ann.forgive("422")
