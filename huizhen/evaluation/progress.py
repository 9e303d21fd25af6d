"""The ways of working that are compared, and each one's finished cases, kept on disk."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import SecretStr, ValidationError

from huizhen.evaluation.cases import Case, RecordQuestion
from huizhen.evaluation.results import Arm, Result
from huizhen.roster import Roster, Size
from huizhen.settings import Policy, Settings

MODEL_SETTINGS = {name for name in Settings.model_fields if name.startswith(("model", "vision"))}
BORROWED = {"content", "region", *Policy.model_fields, *MODEL_SETTINGS} - {"review"}
"""The rest keep their defaults, so no database, Temporal, FHIR server or webhook is the site's."""


def arms_of(site: Settings) -> list[Arm]:
    return ["rules", "expert", "panel"] if site.model_url or site.model else ["rules"]


def settings_for(arm: Arm, site: Settings, data: Path, temporal: str | None) -> Settings:
    names = BORROWED - MODEL_SETTINGS if arm == "rules" else BORROWED
    # Constructed, since validating would read the site's environment again.
    borrowed = {name: getattr(site, name) for name in names}
    return Settings.model_construct(data=data, temporal=temporal, **borrowed)


def roster_for(arm: Arm, roster: Roster) -> Roster:
    if arm != "expert":
        return roster
    sizes = {"simple": Size(from_points=0, seats=1)}
    return replace(roster, team_rules=roster.team_rules.changed(sizes=sizes))


def deciding_settings(site: Settings) -> dict[str, str]:
    """Those that can change a result. A new key for the same model cannot."""
    values = {name: getattr(site, name) for name in sorted(BORROWED - {"content"})}
    return {name: str(v) for name, v in values.items() if not isinstance(v, SecretStr | None)}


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
