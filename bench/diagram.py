"""Writes the turn graph's table into docs/design.md: `make diagram`."""

import re
from pathlib import Path

from huizhen.turn.graph import diagram

page = Path(__file__).parents[1] / "docs" / "design.md"
block = re.compile(r"(?<=```mermaid\n).*?(?=\n```)", re.DOTALL)
page.write_text(block.sub(diagram(), page.read_text()))
