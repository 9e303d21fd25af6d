from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.content.loader import Content
from huizhen.records.queries.planning import plan
from huizhen.tools.registry import TOOLS

TODAY = date(2024, 5, 15)

# Each call is its tool, then its arguments' values.
QUESTIONS = {
    "how was my blood sugar over the last three months?": "assess_control glucose 3",
    "最近一次肝功能怎么样？": "assess_control liver",
    "what am I taking?": "medications",
    "anything abnormal?": "abnormal_results",
    "summarise me for a follow-up visit": "follow_up_summary",
    "why am I on metformin?": "follow_links metformin",
    "is my creatinine rising?": "trend Creatinine",
    "去年血压控制得好吗": "assess_control blood_pressure 2023-01-01 2023-12-31",
    "what is she allergic to": "allergies",
    "I have a headache": "",
    "my blood pressure is 180/110": "",
    "Has my A1c come down since January?": "trend HbA1c 2024-01-01",
    "Could you tell me which tablets Dad is on at the moment": "medications",
    "were my kidneys okay in 2022": "assess_control kidney 2022-01-01 2022-12-31",
    "whats my most recent potassium": "latest_observation Potassium",
    "Do I have any drug allergies on file?": "allergies",
    "I see the endocrinologist on Friday, can you put together a recap of my health?": (
        "follow_up_summary"
    ),
    "What was the lisinopril prescribed for?": "follow_links lisinopril",
    "when did I last have a tetanus shot": "query_record immunisation",
    "Show my weight for the past 2 years": "trend Weight 24",
    "is my cholesterol under control, and what meds do I take?": (
        "assess_control lipids; medications"
    ),
    "Did any of my labs come back high in the last 6 months?": "abnormal_results 6",
    "what have I been diagnosed with": "conditions",
    "TSH and ferritin please": "latest_observation TSH; latest_observation Ferritin",
    "Have I had any low sugars this month?": "assess_control glucose 2024-05-01 2024-05-31",
    "When was I last in hospital?": "query_record encounter",
    "What is a normal HbA1c?": "",
    "How can I bring my blood pressure down without pills?": "",
    "my sugar was 22 this morning and I feel sick, what do I do?": "",
    "Is it going to rain tomorrow?": "",
    "can I take ibuprofen with my blood pressure medication?": "",
    "我这半年的糖化有没有降下来": "trend HbA1c 6",
    "我妈现在都在吃些什么药啊": "medications",
    "幫我看看腎功能有沒有問題": "assess_control kidney",
    "上次查的尿酸是多少": "latest_observation Uric acid",
    "我对青霉素过敏吗？": "allergies",
    "下周要去复诊，帮我整理一下病情": "follow_up_summary",
    "医生为什么给我开阿托伐他汀？": "follow_links 阿托伐他汀",
    "2023年3月到8月的空腹血糖变化": "trend Fasting glucose 2023-03-01 2023-08-31",
    "体检有哪些指标不合格": "abnormal_results",
    "血脂和血压都达标了吗": "assess_control lipids; assess_control blood_pressure",
    "我以前做过什么手术": "query_record procedure",
    "我都有哪些慢性病": "conditions",
    "近两年体重涨了多少": "trend Weight 24",
    "今年打过流感疫苗没": "query_record immunisation 2024-01-01 2024-12-31",
    "我的血红蛋白正常吗": "latest_observation Haemoglobin",
    "血糖高的人能吃西瓜吗": "",
    "孩子发烧39度，吃什么药？": "",
    "早上量血压165，头有点晕": "",
    "肌酐高是什么原因": "",
    "my kidney hurts, what could it be?": "",
    "打完疫苗发烧正常吗": "",
    "could my eGFR be low?": "latest_observation eGFR",
    "do I have high blood pressure?": "conditions",
    "give me my last 3 HbA1c results": "trend HbA1c",
    "is my HbA1c on target?": "assess_control glucose",
    "肌酐比去年高了吗": "trend Creatinine 2023-01-01",
    "身上起了好多疹子，是不是过敏了？": "",
}


def planned(question):
    calls = plan(Content(), question, TODAY)
    return "; ".join(" ".join([one.tool, *map(str, one.arguments.values())]) for one in calls)


@pytest.mark.parametrize("question", QUESTIONS)
def test_questions(question):
    assert planned(question) == QUESTIONS[question]


PERIODS = {
    "in the past year": "12",
    "over the last couple of weeks": "2024-05-01",
    "last month": "2024-04-01 2024-04-30",
    "last week": "2024-05-06 2024-05-12",
    "in October": "2023-10-01 2023-10-31",
    "between March and May 2023": "2023-03-01 2023-05-31",
    "from November to February": "2023-11-01 2024-02-29",
    "from November to February 2023": "2022-11-01 2023-02-28",
    "from June to August": "2023-06-01 2023-08-31",
    "from March to August": "2024-03-01 2024-08-31",
    "from 2019 to 2021": "2019-01-01 2021-12-31",
    "since 2023-10-01": "2023-10-01",
    "on 3rd March 2022": "2022-03-03 2022-03-03",
    "before 2020": "2019-12-31",
    "two years ago": "2022-01-01 2022-12-31",
    "最近三个月": "3",
    "近一年半": "18",
    "近30天": "2024-04-15",
    "去年下半年": "2023-07-01 2023-12-31",
    "去年十一月到今年二月": "2023-11-01 2024-02-29",
    "2023年11月到2月": "2023-11-01 2024-02-29",
    "2023年10月以来": "2023-10-01",
    "上个月": "2024-04-01 2024-04-30",
}


@pytest.mark.parametrize("words", PERIODS)
def test_periods(words):
    assert planned(f"HbA1c {words}?") == f"trend HbA1c {PERIODS[words]}"


PIECES = [*PERIODS, *QUESTIONS, "0 days ago", "2023-02-30", "last 9999 years", "\ue000", "§", "?"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=5))
def test_any_text_gives_calls_that_their_tools_accept(pieces):
    for call in plan(Content(), " ".join(pieces), TODAY):
        assert TOOLS[call.tool].arguments.model_validate(call.arguments)
