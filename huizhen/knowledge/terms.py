"""The terms that the index holds: English stems, and Chinese characters and pairs."""

import re
from functools import lru_cache
from operator import add

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.text.folding import is_han
from huizhen.text.parser import load_parser
from huizhen.text.tokens import runs

# Both sides of a search are folded alike, so it does no harm that this also bends other words.
_BRITISH = re.compile(
    r"(?<=[a-z])ae(?=[a-z]{2})|(?<![dgt])oe(?=[a-z]{2}|a)|(?<=[a-z]{3})ou(?=rs?$)"
)
_STEMMER = (
    TextAnalyzerBuilder(Tokenizer.raw())
    .filter(Filter.ascii_fold())
    .filter(Filter.stemmer("english"))
    .build()
)


def search_words(text: str) -> list[str]:
    """Words and stretches of Chinese. 疼 and 痛 both mean pain, in any word."""
    return runs(text.replace("疼", "痛"))


@lru_cache(100_000)
def stem(word: str) -> str:
    american = _BRITISH.sub(lambda match: "o" if match[0] == "ou" else "e", word)
    return _STEMMER.analyze(american)[0]


def pairs(run: str) -> list[str]:
    return list(map(add, run, run[1:]))


def index_terms(text_runs: list[str]) -> list[str]:
    terms: list[str] = []
    for run in text_runs:
        terms += [*run, *pairs(run)] if is_han(run) else [stem(run)]
    return terms


def tokens(text: str) -> list[str]:
    """Words, and single Chinese characters."""
    return [token for run in search_words(text) for token in (run if is_han(run) else [run])]


def phrase_key(text: str) -> str:
    """The same for every inflection and spacing of a phrase."""
    return " ".join(map(stem, tokens(text)))


def language_of(content: Content, text: str) -> Language:
    """The language as the parser tells it, and English where nothing tells."""
    return load_parser(content).language(text) or "en"
