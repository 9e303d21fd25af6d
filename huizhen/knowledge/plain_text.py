"""Reads plain text: joins hard-wrapped lines, and knows the marks of digitised Chinese books."""

import re
from collections.abc import Iterator
from itertools import pairwise

from huizhen.knowledge.passages import Block, Heading, Text, size, tidy
from huizhen.text.folding import HAN
from huizhen.text.sentences import ends_a_sentence

_SECTION_MARK = re.compile(r"^[^\S\n]*<(篇名|目录)>(.*)$", re.MULTILINE)
_MARKUP = re.compile(r"\A\s*(?:属性|内容)：|\\x")
_ENDS_A_LABEL = re.compile(r"[：∶:〕][”’」』\"]?$")
_STARTS_AN_ITEM = re.compile(
    r"[-*•·] |\d{1,3}(?:[．、)]|\. )|[（(][一二三四五六七八九十\d]+[）)]|[一二三四五六七八九十]+、"
    rf"|[{HAN}]{{2,6}}："
)
_SPACED_CHINESE = re.compile(rf"[{HAN}）] (?=[{HAN}])")
_SPACES_IN_A_LIST = 3
_SHORTEST_WRAPPED = 50


def read_plain_text(text: str) -> Iterator[Block]:
    """The first `<篇名>` is the book's name, and each later one a section's."""
    before, *marked = _SECTION_MARK.split("\n".join(text.splitlines()))
    yield Text(unwrap(before))
    level = 0
    for mark, name, body in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        if mark == "篇名":
            yield Heading(level, _MARKUP.sub("", name))
            level = 1
        yield Text(unwrap(_MARKUP.sub("", body)))


def unwrap(text: str) -> str:
    """Joins a long line to the next where it stops in the middle of a sentence."""
    lines = [tidy(line) for line in text.splitlines()]
    return "".join(line + _joint(line, following) for line, following in pairwise([*lines, ""]))


def _joint(line: str, following: str) -> str:
    if (
        not following
        or size(line) < _SHORTEST_WRAPPED
        or ends_a_sentence(line)
        or _ENDS_A_LABEL.search(line[-2:])
        or len(_SPACED_CHINESE.findall(line)) >= _SPACES_IN_A_LIST
        or _STARTS_AN_ITEM.match(following)
    ):
        return "\n"
    between_words = size(line[-1] + following[0]) == 2 and not line.endswith("-")
    return " " if between_words else ""
