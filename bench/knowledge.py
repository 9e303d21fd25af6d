"""Retrieval quality on the public data, and the time of a query at 100,000 passages."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from bench.timing import show
from huizhen.content.loader import Content
from huizhen.knowledge.curation import CollectionEditor
from huizhen.knowledge.library import Library
from huizhen.settings import Settings

DATA = Path(__file__).parents[2] / "shared" / "data"
PASSAGES = 100_000
TITLED_QUERIES = Path(__file__).parents[1] / "tests" / "knowledge" / "queries.tsv"


def add(library, collection, folder):
    editor = CollectionEditor(library.mirror.shelves, collection)
    for path in sorted((DATA / folder).iterdir()):
        editor.add(path)
    library.mirror.catch_up(wait=True)


def consumer_questions():
    lines = (DATA / "retrieval" / "medquad.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def titled_queries():
    """Rows of group, query, and the words of which a right title has one."""
    lines = TITLED_QUERIES.read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def consumer_hits(library, collection):
    return [
        any(m.document in row["relevant"] for m in library.search(row["query"], 5, collection))
        for row in consumer_questions()
    ]


def titled_hits(library, group):
    collection = group.partition(">")[2]
    return [
        any(
            word in match.title.casefold()
            for match in library.search(query, 5, collection)
            for word in words.split("|")
        )
        for name, query, words in titled_queries()
        if name == group
    ]


def report(name, hits):
    print(
        f"  {name:<52}{sum(hits):>4} of {len(hits)} in the top five ({statistics.mean(hits):.0%})"
    )


def cpu_times(library, queries, collection=None):
    times = []
    for query in queries:
        start = time.process_time()
        library.search(query, 5, collection)
        times.append(time.process_time() - start)
    return times


def main():
    if not DATA.exists():
        print(f"Knowledge: skipped, since {DATA} is missing")
        return
    print("Knowledge")
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Settings(data=Path(folder)), Content())
        add(library, "en", "kb-medquad")
        report("consumer questions, MedQuAD and built-in", consumer_hits(library, None))
        add(library, "zh", "kb-zh-diseases")
        add(library, "tcm-classics", "tcm-classics")
        for group in dict.fromkeys(row[0] for row in titled_queries()):
            report(f"query language > collection: {group}", titled_hits(library, group))

        start = time.process_time()
        while (total := sum(t.passages for t in library.mirror.shelves.totals())) < PASSAGES:
            add(library, f"en-{total}", "kb-medquad")
            add(library, f"zh-{total}", "kb-zh-diseases")
        print(f"  grown to {total:,} passages with copies in {time.process_time() - start:.0f} s")
        english = [row["query"] for row in consumer_questions()]
        show("a long misspelt question (CPU)", cpu_times(library, english), 30)
        show("the same, in one collection (CPU)", cpu_times(library, english, "en"), 30)
        show("a short question (CPU)", cpu_times(library, [r[1] for r in titled_queries()]), 30)


if __name__ == "__main__":
    main()
