import pytest

from huizhen.clinical.facts import Fact, Source
from huizhen.state.consultation import Consultation, Control, Signals, Triage
from huizhen.state.merge import Append, Rule, merge
from huizhen.state.patient import Patient
from huizhen.turn.turn import Turn, Update


def fact(concept, kind="symptom", **fields):
    return Fact(concept=concept, label=concept, kind=kind, **fields)


def learnt(*messages, corrects=False):
    patient = Patient()
    for facts in messages:
        patient = merge(patient, patient.learn(facts, corrects=corrects))
    return patient


@pytest.mark.parametrize("model", [Turn, Patient, Control, Triage, Signals])
def test_every_field_declares_exactly_one_rule(model):
    for name, field in model.model_fields.items():
        assert sum(isinstance(item, Rule) for item in field.metadata) == 1, name


def test_only_the_fields_given_change_and_the_original_does_not():
    before = Turn(control=Control(mode="symptoms", intake_rounds=2))
    after = merge(before, Update(control=Control(intake_rounds=0)))
    assert (after.control.mode, after.control.intake_rounds) == ("symptoms", 0)
    assert before.control.intake_rounds == 2


def test_a_bounded_list_keeps_its_first_and_latest_items():
    assert Append(keep=3).combine([1, 2], [3]) == [1, 2, 3]
    assert Append(keep=3).combine([1, 2, 3], [4, 5]) == [1, 4, 5]


def test_only_persistent_fields_are_written_back():
    state = Turn(id="c", signals=Signals(intent="status"), launched=True).state
    assert type(state) is Consultation
    assert "signals" not in state.model_dump()


def test_a_repeated_fact_is_kept_once():
    assert len(learnt([fact("cough"), fact("cough")], [fact("cough")]).facts) == 1


def test_a_new_value_supersedes_the_old_and_both_stay_on_record():
    old, new = learnt(*([fact("duration", "detail", value=days)] for days in (2, 5))).facts
    assert (old.superseded_by, new.value, new.superseded_by) == (new.id, 5, None)


def test_not_knowing_never_erases_what_is_known():
    assert learnt([fact("fever")], [fact("fever", status="unknown")]).known[0].status == "present"


def test_readings_and_allergies_add_up_unless_corrected():
    readings = [[fact("temperature", "measure", value=value)] for value in (40, 38)]
    said = Source(kind="message", ref="m1", at="2027-01-04T09:00:00Z")
    allergies = [
        [fact("drug_allergy", "allergy", quote=drug, source=said)] for drug in ("sulfa", "aspirin")
    ]
    assert len(learnt(*readings, *allergies).known) == 4
    assert [f.value or f.quote for f in learnt(*readings, *allergies, corrects=True).known] == [
        38,
        "aspirin",
    ]


def test_a_relatives_fact_is_not_the_patients():
    assert learnt([fact("diabetes", "condition", about="mother")]).known == []
