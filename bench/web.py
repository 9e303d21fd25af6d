"""Weighs the first page, and times an option's click in Chromium against `huizhen serve`."""

import tempfile
from pathlib import Path

from bench.service import OPENINGS
from bench.timing import show
from tests.support.processes import Installation
from tests.web.browser import OPTIONS, Visitor, chromium

TARGET_BYTES = 150_000
ROUNDS = 3
SIZES = """() => {
    const loaded = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    const sum = (field) => loaded.reduce((total, one) => total + one[field], 0);
    return [sum("transferSize"), sum("decodedBodySize"), loaded.length];
}"""
# Timed inside the page, up to the frame that shows the next question. Null if a report came.
CLICK = """(option) => new Promise((resolve) => {
    const [start, asked] = [performance.now(), option.closest(".question")];
    const look = () => {
        const open = document.querySelector(".question.open");
        if (open && open !== asked) resolve((performance.now() - start) / 1000);
        else if (document.querySelector(".report, .experts li")) resolve(null);
        else requestAnimationFrame(look);
    };
    option.click();
    look();
})"""


def arrive(browser, site, user):
    visitor = Visitor(browser)
    link = site.run("token", "--user", user, "--role", "patient", "--link").stdout.strip()
    visitor.page.goto(f"{site.url}/#{link.partition('#')[2]}")
    visitor.page.locator(".welcome").wait_for()
    return visitor


def weigh(visitor):
    sent, unpacked, requests = visitor.page.evaluate(SIZES)
    for name, size in (("as sent", sent), ("unpacked", unpacked)):
        verdict = "met" if size < TARGET_BYTES else "MISSED"
        name = f"the first page, {name} ({requests} requests)"
        print(f"  {name:<52}{size / 1000:>8.1f} kB  target {TARGET_BYTES // 1000}: {verdict}")


def clicks(visitor, opening):
    """Those that lead to another question of the intake. The last one starts the experts."""
    visitor.say(opening)
    while True:
        option = visitor.page.locator(OPTIONS).first
        option.wait_for()
        visitor.page.wait_for_timeout(500)  # A person reads the question first.
        if (seconds := option.evaluate(CLICK)) is None:
            break
        yield seconds
    visitor.press("New consultation")
    visitor.page.locator(".welcome").wait_for()


def main():
    print("The pages, in Chromium")
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as site:
        site.serve()
        with chromium() as browser:
            seconds = []
            for round_ in range(ROUNDS):
                visitor = arrive(browser, site, f"patient-{round_}")
                if round_ == 0:
                    weigh(visitor)
                seconds += [one for opening in OPENINGS for one in clicks(visitor, opening)]
                visitor.context.close()
    show("from a click to the next question on screen", seconds, 250)


if __name__ == "__main__":
    main()
