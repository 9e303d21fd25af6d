"""Scores syndrome differentiation by rules against the case records of TCMEval-SDT.

The labels are free wording, so a syndrome is matched to a case's labels in two ways:

- by name: `find` reads a label as that syndrome, alone or in a combined name;
- by wording: as above, or a label and one of its names have a Dice overlap of 2/3 or more in
  characters, as three shared of four do. This is generous: 肾阴虚 matches 肾阳虚.

A record's text gives only guesses, from which rules name no syndrome. So each case is scored as if
the patient had confirmed the signs that were read, and been unsure of any other that was asked.

In top-1 and top-3 the alternatives count, and a case with none is a miss.
The first 30 cases were seen in development, and the rest were not.
"""

import statistics
import time

from bench.triage import rows
from huizhen.content.loader import Content
from huizhen.tcm.differentiate import differentiate_findings
from huizhen.tcm.scoring import rank
from huizhen.tcm.signs import read_findings
from huizhen.tcm.syndromes import load_syndromes

SEEN = 30
CLOSE = 2 / 3
BANDS = ((0, 0.25), (0.25, 0.5), (0.5, 1.01))
CONTENT = Content()
SYNDROMES = load_syndromes(CONTENT)


def by_name(syndrome, label):
    return any(one is syndrome for one in SYNDROMES.find(label))


def overlap(syndrome, label):
    if by_name(syndrome, label):
        return 1
    names = map(set, syndrome.names)
    return max(2 * len(name & set(label)) / (len(name) + len(set(label))) for name in names)


def by_wording(syndrome, label):
    return overlap(syndrome, label) >= CLOSE


class Trial:
    def __init__(self, case):
        self.labels, self.options = case["syndromes"], case["syndrome_options"]
        self.text = case["text"]
        findings = read_findings(CONTENT, case["text"], confirmed=True)
        self.fits = rank(CONTENT, findings)
        self.result = differentiate_findings(CONTENT, findings)

    @property
    def unconfirmed(self):
        return differentiate_findings(CONTENT, read_findings(CONTENT, self.text))

    def agrees(self, matches, top):
        shown = [*self.result.chosen, *self.result.alternatives][:top]
        return any(matches(SYNDROMES.all[one.id], label) for one in shown for label in self.labels)

    def choice(self):
        """Picks the option most like a well-scored syndrome. A tie gets its share of the point."""
        merits = {
            option: max(
                (max(fit.score, 0) * overlap(fit.syndrome, option) ** 2 for fit in self.fits),
                default=0,
            )
            for option in self.options
        }
        best = [option for option, merit in merits.items() if merit == max(merits.values())]
        return statistics.mean(option in self.labels for option in best)

    def chance(self):
        return statistics.mean(option in self.labels for option in set(self.options))


def show(name, values):
    values = list(values)
    print(f"  {name:<52}{statistics.mean(values):>6.0%}")


def report(title, trials):
    print(f"{title} (n={len(trials)})")
    show("one is named, with no sign confirmed", (bool(t.unconfirmed.chosen) for t in trials))
    show("one is named", (bool(trial.result.chosen) for trial in trials))
    if settled := [trial for trial in trials if trial.result.chosen]:
        for name, matches in (("name", by_name), ("wording", by_wording)):
            title = f"it is right by {name} (n={len(settled)})"
            show(title, (trial.agrees(matches, 1) for trial in settled))
    show("only alternatives", (bool(t.result.alternatives) and t not in settled for t in trials))
    show("undetermined", (not (t.result.chosen or t.result.alternatives) for t in trials))
    named = [trial for trial in trials if any(map(SYNDROMES.find, trial.labels))]
    show("has a label that is a known name", (trial in named for trial in trials))
    for top in (1, 3):
        show(f"top-{top}, by name", (trial.agrees(by_name, top) for trial in trials))
        show(
            f"top-{top}, by name, of those with a known name",
            (t.agrees(by_name, top) for t in named),
        )
        show(f"top-{top}, by wording", (trial.agrees(by_wording, top) for trial in trials))
    show("multiple choice: one pick, right if it is a label", map(Trial.choice, trials))
    show("multiple choice: chance", map(Trial.chance, trials))
    decided = [(t.result.syndrome.confidence, t) for t in trials if t.result.syndrome]
    for low, high in BANDS:
        if band := {t: confidence for confidence, t in decided if low <= confidence < high}:
            title = f"top-1 by wording at confidence {statistics.mean(band.values()):.2f}"
            show(f"{title} (n={len(band)})", (trial.agrees(by_wording, 1) for trial in band))


def main():
    cases = rows("tcm-sdt/cases.jsonl")
    report("Seen in development", [Trial(case) for case in cases[:SEEN]])
    start = time.process_time()
    unseen = [Trial(case) for case in cases[SEEN:]]
    seconds = (time.process_time() - start) / len(unseen)
    report("Unseen", unseen)
    print(f"{seconds * 1000:.0f} ms of CPU a case")


if __name__ == "__main__":
    main()
