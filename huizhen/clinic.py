"""All the content, loaded and checked once, so that a mistake in it shows at start-up."""

from datetime import timedelta

from huizhen.consultation.patient import Patient
from huizhen.content.loader import Content
from huizhen.errors import SetupError
from huizhen.intake.findings import Findings
from huizhen.intake.protocols import Guidelines
from huizhen.intake.reading.reader import Reader
from huizhen.intake.vocabulary import Vocabulary
from huizhen.language import Language, Localized
from huizhen.panel.definitions import Roster
from huizhen.schema import Strict
from huizhen.settings import Pace, Settings
from huizhen.urgency import Urgency
from huizhen.wording import Voice, load_wording

DEFAULT_REGIONS = ("CN", "US", "GB", "EU")


class Region(Strict):
    name: Localized
    emergency: str
    crisis: str | None = None


class Prompts(Strict):
    understand: str
    expert: str
    answer: str


class Plan(Strict):
    see_within: timedelta
    check_in_after: timedelta


class FollowUp(Strict):
    after: dict[Urgency, Plan]
    sections: dict[str, list[str]]


class Clinic:
    def __init__(
        self, content: Content, region: str | None = None, pace: Pace | None = None
    ) -> None:
        self.content = content
        self.pace = pace or Pace()
        self.vocabulary = Vocabulary.load(content)
        self.reader = Reader(content, self.vocabulary)
        self.guidelines = Guidelines.load(content, self.vocabulary)
        self.roster = Roster.load(content, self.guidelines)
        self.prompts = content.read("prompts", Prompts)
        self.follow_up = content.read("follow_up", FollowUp)
        self._wording = load_wording(content)

        regions = content.read("regions", dict[str, Region])
        if region and region not in regions:
            known = ", ".join(sorted(regions))
            raise SetupError(f"HUIZHEN_REGION: no numbers for {region}. Known regions: {known}")
        codes = [region] if region else [code for code in DEFAULT_REGIONS if code in regions]
        self.regions = [regions[code] for code in codes]

    @classmethod
    def load(cls, settings: Settings) -> "Clinic":
        return cls(Content(settings.content), settings.region, settings)

    def voice(self, language: Language) -> Voice:
        return Voice(self._wording, language)

    def findings(self, patient: Patient) -> Findings:
        return Findings(patient.known, self.vocabulary)
