"""Times the reading of lab reports, in CPU time."""

import time

from bench.timing import show
from huizhen.labs.reports.sheet import parse_text
from tests.labs.reports.files import CONTENT, as_csv, as_pdf, as_xlsx, read

HEADER = ["Test", "Result", "Unit", "Range"]
MESSAGES = {
    "symptoms": "It began 3 days ago with a sore throat. 晚上咳嗽得睡不着，吃了2片药也没见好。",
    "results": "my potassium is 6.8 and sodium 131. 血红蛋白 98 g/L，白细胞12.3。\n",
}


def cpu(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def table(size, seed):
    """Each seed gives other bytes, so the cache of parsed files plays no part."""
    return [HEADER, *(["ALT", f"{n}.{seed}", "U/L", "9-50"] for n in range(size))]


def main():
    print("Lab reports")
    read("Sodium 140")
    for name, message in MESSAGES.items():
        for length in (200, 20_000):
            text = (message * length)[:length]
            seconds = [cpu(parse_text, CONTENT, text) for _ in range(9)]
            show(f"a message of {length:,} characters, {name}", seconds)
    for name, write, size in (("PDF", as_pdf, 60), ("xlsx", as_xlsx, 60), ("CSV", as_csv, 5_000)):
        show(f"{name}, {size:,} rows", [cpu(read, write(table(size, seed))) for seed in range(3)])


if __name__ == "__main__":
    main()
