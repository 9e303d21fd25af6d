import pytest

from huizhen.content.loader import Content
from huizhen.text.parser import load_parser


@pytest.fixture(scope="session")
def parser():
    return load_parser(Content())
