"""An answer from tool results. Code finds every number, and the model only words them."""

from pydantic import ConfigDict

from huizhen.panel.forms.base import Form, Reply, Sourced, claim, length_of, share_cited
from huizhen.panel.grounding import Ground
from huizhen.panel.guards import Writing
from huizhen.panel.quality import Criterion
from huizhen.panel.work import Work
from huizhen.state.opinions import Claim, Opinion, Part


class AnswerReply(Reply):
    model_config = ConfigDict(json_schema_extra={"required": ["answer"]})

    answer: Sourced | None = None


class Answer(Form[AnswerReply]):
    reply = AnswerReply
    prompt = "answer"
    reply_tokens = 300

    def query(self, work: Work) -> str:
        return ""

    def by_rules(self, work: Work) -> Opinion:
        """That nothing was found, or that a tool failed, is itself the answer."""
        opinion, calls = super().by_rules(work), work.assignment.calls
        openings = {statement.text for call in calls for statement in call.result[:1]}
        leading = [text for text in opinion.unchecked if text in openings or not opinion.parts]
        if not leading:
            return opinion
        part = Part(section=work.definition.section, claims=[Claim(text=text) for text in leading])
        rest = [text for text in opinion.unchecked if text not in leading]
        return opinion.changed(parts=[part, *opinion.parts], unchecked=rest)

    def writing(self, work: Work, reply: AnswerReply) -> Writing | None:
        answer = reply.answer
        if answer is None or not answer.text.strip():
            return None
        return Writing(statements=[answer.text], sources=[answer.sources])

    def by_model(self, work: Work, ground: Ground, reply: AnswerReply, floor: Opinion) -> Opinion:
        answer = reply.answer
        worded = answer and claim(work, answer, ground.without_asides(answer.text))
        return floor.changed(assessment=worded)

    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        sourced = [finding for finding in opinion.findings if finding.sources]
        gravest = opinion.concerns[:1]
        succeeded = [call.error is None for call in work.assignment.calls] or [True]
        return [
            Criterion("results_unused", "completeness", share_cited(opinion, sourced) > 0),
            *(
                Criterion("point_missed", "completeness", share_cited(opinion, [one]), one.text)
                for one in gravest
            ),
            Criterion("tools_failed", "correctness", sum(succeeded) / len(succeeded)),
            length_of(opinion),
        ]
