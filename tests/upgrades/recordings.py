"""Where each version's recordings are, and what they hold."""

from pathlib import Path

RECORDED = Path(__file__).with_name("recorded")
EVERY_PAUSE = "every-pause-with-test-key.zip"
"""A backup. Each pause has a user and a session of its own name."""
TEST_KEY = "TEST+KEY+ONLY+PUBLIC+NEVER+USE+FOR+PATIENTS=\n"
DOCUMENT = "quiet-room.md"


def versions():
    return sorted(folder.name for folder in RECORDED.iterdir() if folder.is_dir())
