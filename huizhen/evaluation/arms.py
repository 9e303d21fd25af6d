"""The three ways of working that are compared."""

from dataclasses import replace
from pathlib import Path

from pydantic import SecretStr

from huizhen.evaluation.results import Arm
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
    return replace(roster, team_rules=roster.team_rules.model_copy(update={"sizes": sizes}))


def deciding_settings(site: Settings) -> dict[str, str]:
    """Those that can change a result. A new key for the same model cannot."""
    values = {name: getattr(site, name) for name in sorted(BORROWED - {"content"})}
    return {name: str(v) for name, v in values.items() if not isinstance(v, SecretStr | None)}
