"""Writes the turn graph's table into docs/design.md: `make diagram`."""

import re
from pathlib import Path

from huizhen.turn.graph import GRAPH


def diagram() -> str:
    """The table as a Mermaid flowchart, for docs/design.md."""
    lines = [
        f"    {node} -->{f'|{way.label}|' if way.label else ''} {way.to}"
        for node, step in GRAPH.items()
        for way in step.routes
        if way.to != "end"
    ]
    return "\n".join(["flowchart LR", *lines])


if __name__ == "__main__":
    page = Path(__file__).parents[1] / "docs" / "design.md"
    block = re.compile(r"(?<=```mermaid\n).*?(?=\n```)", re.DOTALL)
    page.write_text(block.sub(diagram(), page.read_text()))
