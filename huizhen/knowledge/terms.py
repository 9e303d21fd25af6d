"""The terms that the index holds: English stems, and Chinese characters and pairs."""

import re
import unicodedata
from functools import cache, lru_cache
from operator import add

from opencc import OpenCC
from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from huizhen.language import Language
from huizhen.text.folding import is_han

_RUN = re.compile(r"[\u3400-\u9fff]+|[^\W_\u3400-\u9fff]+")
_UNSPOKEN = re.compile(r"['’]s\b|['’\u00ad\u200b-\u200d\ufeff]")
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


def runs(text: str) -> list[str]:
    """Words, and unbroken stretches of Chinese, in one case, width and script."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKC", text).casefold())
    return _RUN.findall(
        plain if plain.isascii() else _simplifier().convert(plain).replace("疼", "痛")
    )


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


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
    return [token for run in runs(text) for token in (run if is_han(run) else [run])]


def phrase_key(text: str) -> str:
    """The same for every inflection and spacing of a phrase."""
    return " ".join(map(stem, tokens(text)))


def language_of(text: str) -> Language:
    """A Chinese question often names a test or a medicine in English, and seldom the reverse."""
    return "zh" if any(map(is_han, text)) else "en"
