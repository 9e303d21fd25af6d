"""What a report says suits its patient, says each thing once, and names sensible causes."""

import re
from collections import defaultdict
from itertools import combinations

import pytest
from rapidfuzz import fuzz

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.knowledge.built_in import built_in_documents

FOR_BABIES = r"breastfeed|\bfeeds\b|napp(y|ies)|baby|\bchild|母乳|哺乳|尿布|宝宝|孩子|幼儿"
FOR_ADULTS = r"\bdriv|coffee|\bsex\b|gargl|honey|suicide|开车|咖啡|性生活|漱口|蜂蜜|自杀"
MORE_FLUID = r"drink enough|\bsips\b|plenty|喝水，保持|补液"
COMPLAINTS = ["fever", "cough", "vomiting", "diarrhoea", "sore_throat", "painful_urination"]


def patient(clinic, *concepts, age=None):
    kinds = {name: clinic.vocabulary.concepts[name].kind for name in [*concepts, "age"]}
    facts = [Fact(concept=name, label=name, kind=kinds[name]) for name in concepts]
    if age:
        facts.append(
            Fact(concept="age", label="age", kind=kinds["age"], value=age[0], upper=age[1])
        )
    return Findings(facts, clinic.vocabulary)


def tips(clinic, findings=None, *, leaving_out=()):
    protocols = [p for name, p in clinic.guidelines.protocols.items() if name not in leaving_out]
    every = [tip for protocol in protocols for tip in [*protocol.self_care, *protocol.return_if]]
    return {(tip.en, tip.zh) for tip in every if findings is None or tip.suits(findings)}


def saying(pattern, said):
    return [en for en, zh in said if re.search(pattern, en + zh, re.IGNORECASE)]


def causes(clinic):
    return [cause for protocol in clinic.guidelines.protocols.values() for cause in protocol.causes]


def report_on(desk, text):
    desk.say(text)
    if not desk.current.report:
        desk.finish()
    return desk.current.report


class TestAdviceSuitsThePatient:
    @pytest.mark.parametrize("age", [(78, None), (65, 110), (18, 39), None])
    def test_only_a_child_gets_advice_for_children(self, clinic, age):
        findings = patient(clinic, "male", *COMPLAINTS, age=age)
        assert not saying(FOR_BABIES, tips(clinic, findings, leaving_out=["unwell_infant"]))

    @pytest.mark.parametrize("age", [(0.5, None), (0, 0.24), None])
    def test_a_baby_gets_feeds_and_no_advice_for_adults(self, clinic, age):
        findings = patient(clinic, "infant", *COMPLAINTS, age=age)
        said = tips(clinic, findings)
        assert saying("formula feeds", said)
        assert not saying(f"{FOR_ADULTS}|{MORE_FLUID}", said)

    @pytest.mark.parametrize("condition", ["heart_failure", "dialysis", "cirrhosis"])
    def test_someone_who_may_have_a_fluid_limit_is_not_told_to_drink_more(self, clinic, condition):
        said = tips(clinic, patient(clinic, condition, *COMPLAINTS, age=(60, None)))
        assert saying("fluid limit", said) and not saying(MORE_FLUID, said)

    def test_honey_needs_a_known_age_and_no_diabetes(self, clinic):
        def offered(*concepts, age):
            return bool(saying("honey", tips(clinic, patient(clinic, *concepts, age=age))))

        assert offered("cough", age=(1, 4))
        assert not offered("cough", age=None)
        assert not offered("cough", age=(0.5, 2))
        assert not offered("cough", "type_1_diabetes", age=(40, None))
        assert not offered("cough", "insulin", age=(40, None))

    def test_every_protocol_leaves_everyone_a_warning_sign(self, clinic):
        for findings in [patient(clinic, age=age) for age in [None, (0.1, None), (80, None)]]:
            for name, protocol in clinic.guidelines.protocols.items():
                assert any(sign.suits(findings) for sign in protocol.return_if), name

    def test_a_caution_in_a_tip_is_not_taken_for_a_suggested_medicine(self, desk):
        report_on(desk, "My 3 year old has had a fever, a rash and mouth ulcers for two days")
        assert "giving a child any medicine" in desk.section("self_care")
        assert "aspirin" not in desk.section("medicines").lower()


class TestEachThingIsSaidOnce:
    def test_lines_that_merge_in_one_language_merge_in_the_other(self, clinic):
        said = tips(clinic)
        assert len(said) == len({en for en, _ in said}) == len({zh for _, zh in said})

    def test_one_patient_gets_no_line_that_rewords_another(self, clinic):
        said = sorted(en for en, _ in tips(clinic, patient(clinic, *COMPLAINTS, age=(40, None))))
        assert not [pair for pair in combinations(said, 2) if fuzz.token_sort_ratio(*pair) > 85]

    def test_a_cause_reads_the_same_everywhere(self, clinic):
        for language in ("en", "zh"):
            readings = defaultdict(set)
            for cause in causes(clinic):
                readings[cause.name[language]].add((cause.name.en, cause.name.zh, cause.about.en))
            assert all(len(found) == 1 for found in readings.values())

    def test_a_cold_that_touches_four_protocols_is_one_cause(self, desk):
        report = report_on(desk, "我30岁，发烧、咳嗽、流鼻涕、嗓子疼两天")
        assert [cause.name for cause in report.causes if "感冒" in cause.name] == ["普通感冒"]


class TestCauses:
    def test_every_protocol_has_four_to_eight(self, clinic):
        assert all(4 <= len(p.causes) <= 8 for p in clinic.guidelines.protocols.values())

    def test_each_is_explained_with_no_dose_and_no_all_clear(self, clinic):
        about = {(cause.about.en, cause.about.zh) for cause in causes(clinic)}
        assert not saying(
            r"\d ?(mg|ml|毫克|片)|harmless|no need|not serious|不必就医|无需就医", about
        )

    @pytest.mark.parametrize(
        ("text", "first"),
        [
            ("I am 30 and have had a headache for two days", "Tension-type headache"),
            ("I am 28, with a throbbing headache on one side and nausea", "Migraine"),
            ("My 2 year old has a barking cough and a hoarse voice", "Croup"),
            ("女，50岁，右上腹痛，恶心，半天了", "胆结石或胆囊炎"),
            ("女，34岁，发烧寒战，腰痛，尿频尿痛两天", "肾盂肾炎"),
        ],
    )
    def test_a_typical_case_gets_a_few_with_the_likeliest_first(self, desk, text, first):
        found = report_on(desk, text).causes
        assert found[0].name == first and 2 <= len(found) <= 4
        assert found[0].about in desk.section("causes")

    @pytest.mark.parametrize(
        ("text", "danger"),
        [
            ("I am 80, with a cough, fever, runny nose, sore throat and body aches", "pneumonia"),
            ("I am 70, with a headache, stress, poor sleep and a tender temple", "artery"),
            ("I am 40 and my calf hurts after a long flight", "clot"),
        ],
    )
    def test_the_danger_that_set_the_urgency_is_listed(self, desk, text, danger):
        names = [cause.name.lower() for cause in report_on(desk, text).causes]
        assert danger in desk.section("now") and any(danger in name for name in names)

    def test_what_a_cause_is_can_be_searched(self, clinic):
        passages = [p for document in built_in_documents(clinic.content) for p in document.passages]
        text = " ".join(passage.text for passage in passages)
        assert all(c.about.en[:-1] in text and c.about.zh[:-1] in text for c in causes(clinic))


class TestASitesOwnProtocol:
    def load(self, folder, lines):
        (folder / "protocols").mkdir()
        (folder / "protocols" / "own.yaml").write_text(
            "name: {en: Own, zh: 自定}\ncomplaints: [cough]\nspecialist: respiratory\n"
            f"required: []\notherwise: routine\nreturn_if: [fainting]\n{lines}\n"
        )
        clinic = Clinic(Content(folder))
        return clinic, clinic.guidelines.protocols["own"]

    def test_narrows_a_shared_tip_and_cannot_widen_it(self, tmp_path):
        clinic, own = self.load(tmp_path, "self_care: [{use: rest_and_drink, when: fever}]")
        told = [["fever"], ["cough"], ["fever", "dialysis"]]
        assert [own.self_care[0].suits(patient(clinic, *one)) for one in told] == [
            True,
            False,
            False,
        ]

    def test_an_unknown_cause_is_reported_with_its_line(self, tmp_path):
        with pytest.raises(ContentError, match=r"own.yaml:7: .*no cause named 'gremlins'"):
            self.load(tmp_path, "causes: [gremlins]")
