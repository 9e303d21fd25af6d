"""What a clinician's approval makes of a draft."""

from huizhen.state.inbox import StaffAction
from huizhen.state.opinions import Citation, Claim
from huizhen.state.reports import Edit, Report, Section, Signature


def edits_to(draft: Report, action: StaffAction) -> list[Edit]:
    before = {section.id: [claim.text for claim in section.claims] for section in draft.sections}
    before["summary"] = [draft.summary]
    after = action.sections | ({"summary": [action.summary]} if action.summary else {})
    return [
        Edit(section=name, before=before[name], after=lines)
        for name, lines in after.items()
        if name in before and lines != before[name]
    ]


def sign(draft: Report, action: StaffAction) -> Report:
    changed = {edit.section: edit.after for edit in edits_to(draft, action)}
    sections = [_edited(section, changed.get(section.id), action) for section in draft.sections]
    sections = [section for section in sections if section.claims]
    kept = " ".join(claim.text for s in sections if s.id == "causes" for claim in s.claims)
    # The draft's summary may repeat what the clinician took out.
    summary = changed.get("summary") or [sections[0].claims[0].text if changed else draft.summary]
    signature = Signature(by=action.by, at=action.at, version=action.version, edited=list(changed))
    return draft.model_copy(
        update={
            "status": "signed",
            "signature": signature,
            "summary": summary[0],
            "sections": sections,
            "causes": [cause for cause in draft.causes if cause.text in kept],
        }
    )


def words_of(action: StaffAction, text: str) -> Claim:
    return Claim(text=text, sources=[Citation(kind="clinician", ref=action.by, quote="")])


def _edited(section: Section, lines: list[str] | None, action: StaffAction) -> Section:
    """A line that was left as it was keeps its sources."""
    if lines is None:
        return section
    old = {claim.text: claim for claim in section.claims}
    claims = [old.get(line) or words_of(action, line) for line in lines]
    return section.model_copy(update={"claims": claims})
