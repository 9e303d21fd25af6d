"""Awkward texts for property tests, the same on every run."""

from hypothesis import settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, max_examples=150, deadline=None)

_PIECES = [
    *"頭痛头乾著ＡａAaéİßµμ㎎℃½²⁹①ﬁ™016９.．,，、;。!?…'’\"”)-–/ \n\t\u00a0\u200b\u0301😀",
    *("10", "000", "85", "Dr.", "e.g.", "mmol/L", "no ", "fever", "二十"),
]
texts = st.lists(st.sampled_from(_PIECES), max_size=14).map("".join)
