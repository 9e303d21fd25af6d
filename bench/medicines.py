"""Times the check of medicines, and counts the ONC high-priority pairs that it flags."""

import csv
from collections import Counter

from bench.timing import show, timed
from huizhen.content.loader import Content
from huizhen.medicines.formulary import Formulary, load_formulary
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS
from tests.support.processes import SHARED_DATA

MESSAGES = {
    "en": "My knee has hurt since Monday and I can't sleep. I take warfarin, and tried Advil. " * 3,
    "zh": "周一开始膝盖疼，晚上睡不着，平时在吃华法林，昨天又吃了两片布洛芬缓释胶囊。" * 3,
}


def main():
    print("Medicines")
    context, tool = ToolContext([], Content()), TOOLS["check_medicines"]
    formulary = load_formulary(context.content)
    show("load the formulary", [timed(Formulary, context.content) for _ in range(5)])
    for language, text in MESSAGES.items():
        seconds = [timed(formulary.named_in, text) for _ in range(200)]
        show(f"scan {len(text)} characters ({language})", seconds, 1)
    for count in (10, 200):
        names = [drug.en[0] for drug in formulary.drugs.values() if drug.en][::3][:count]
        seconds = [timed(tool.call, context, {"medicines": names}) for _ in range(5)]
        show(f"check {count} medicines", seconds)

    pairs = SHARED_DATA / "ddi" / "onc-high-priority.csv"
    if pairs.exists():
        rows = list(csv.DictReader(pairs.read_text().splitlines()))
        results = [tool.call(context, {"medicines": [r["drug_a"], r["drug_b"]]}) for r in rows]
        flagged = Counter(one.severity for result in results for one in result.interactions)
        print(f"  ONC pairs: {len(rows)}, flagged {flagged.total()}, as major {flagged['major']}")


if __name__ == "__main__":
    main()
