"""Keeps finished cases on disk, so that an interrupted run goes on where it stopped."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from huizhen.evaluation.cases import Case, RecordQuestion
from huizhen.evaluation.results import Arm, Result


class ProgressFile:
    """The file of a run's results. Its name holds the fingerprint, so set-ups never mix."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self.path = folder / f"progress-{fingerprint}.jsonl"

    @property
    def has_others(self) -> bool:
        return any(path != self.path for path in self.path.parent.glob("progress-*.jsonl"))

    def finished(self) -> dict[tuple[Arm, str], Result]:
        """A case that broke or ran out of time is tried again."""
        return {(r.arm, r.case): r for r in self._read() if r.problem not in ("error", "timeout")}

    def add(self, result: Result) -> None:
        with self.path.open("ab") as file:
            # The line break comes first, to close a line that a kill cut short.
            file.write(b"\n" + result.model_dump_json().encode())

    def _read(self) -> Iterator[Result]:
        for line in self.path.read_bytes().split(b"\n") if self.path.exists() else []:
            with suppress(ValidationError):
                yield Result.model_validate_json(line)


def fingerprint(cases: Sequence[Case], folders: Iterable[Path], choices: Iterable[object]) -> str:
    """Of the cases and their records, the code and content in `folders`, and `choices`."""
    records = dict.fromkeys(case.record for case in cases if isinstance(case, RecordQuestion))
    files = [f for one in folders for f in sorted([*one.rglob("*.py"), *one.rglob("*.yaml")])]
    digest = sha256(repr(list(choices)).encode())
    for case in cases:
        digest.update(case.model_dump_json().encode())
    for path in filter(Path.is_file, [*records, *files]):
        digest.update(path.name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]
