"""What the model writes for Huizhen: the usual scripted replies, at a real model's length."""

import re
from collections.abc import Sequence

from huizhen.clinical.facts import Fact
from tests.support.model_server import Call, usual_reply

SECOND_SENTENCE = {
    "assessment": {
        "en": "How it changes over the next few days may help to tell the causes apart.",
        "zh": "接下来几天的变化，可能有助于进一步区分原因。",
    },
    "answer": {
        "en": "This may matter for your care, so it is worth going over at your next appointment.",
        "zh": "这一点可能与后续的诊疗有关，下次就诊时可以请医生结合具体情况一起看看。",
    },
}
ADVICE = {
    "en": "Note each day when it is better or worse, and what you were doing at the time.",
    "zh": "每天记下什么时候减轻、什么时候加重，以及当时在做什么。",
}
INFORMATION = {
    "en": "This is a common question, and the answer depends a good deal on the person. Age, other "
    "conditions and current medicines all change what is likely and what is safe. In most people "
    "the problem is mild and can be managed well once its cause is known. A doctor will usually "
    "start with a few questions and an examination, and order tests only if these point to "
    "something. It helps to note when it began, how it has changed and what has been tried. If "
    "it is severe, comes on suddenly or keeps getting worse, seek care promptly.",
    "zh": "这是一个常见的问题，具体情况因人而异。年龄、已有的疾病和正在使用的药物，都会影响可能的"
    "原因和合适的处理办法。多数人的情况并不严重，弄清原因之后大多可以得到较好的控制。医生一般会"
    "先询问病史并做体格检查，有需要时再安排化验。就诊前可以记下开始的时间、变化的经过和试过的办法。"
    "如果症状严重、突然出现或持续加重，请及时就医。",
}


def realistic_reply(call: Call, language: str, means: Sequence[Fact]) -> object:
    """`means` is what the patient's latest words say."""
    if call.task == "answer":
        return INFORMATION[language]
    reply = usual_reply(call)
    if call.task == "understand":
        offered = set(re.findall(r"\w+", " ".join(call.parts.get("concepts", []))))
        found = [fact for fact in means if fact.concept in offered]
        reply["findings"] = [{"concept": f.concept, "quote": f.quote.lower()} for f in found]
    for key in SECOND_SENTENCE.keys() & reply.keys():
        space = " " if language == "en" else ""
        reply[key]["text"] += space + SECOND_SENTENCE[key][language]
    if "assessment" in reply:
        sources = reply["assessment"]["sources"][:1]
        reply["advice"] = [{"text": ADVICE[language], "sources": sources}]
    return reply
