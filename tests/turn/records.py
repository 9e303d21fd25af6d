"""Small FHIR records."""


def person(id_="p", name="Ann Lee", sex="female", born="1970-01-01"):
    fields = {"name": [{"text": name}], "gender": sex, "birthDate": born}
    return {"resourceType": "Patient", "id": id_, **fields}


def glucose(value, day="2026-12-01", timing="fasting", of="p", unit="mmol/L"):
    return {
        "resourceType": "Observation",
        "id": f"{of}-{day}",
        "status": "final",
        "subject": {"reference": f"Patient/{of}"},
        "code": {"coding": [{"system": "http://loinc.org", "code": "2339-0"}]},
        "effectiveDateTime": day,
        "valueQuantity": {"value": value, "unit": unit},
        "note": [{"text": timing}],
    }


def potassium(value, day, of="p"):
    code = {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]}
    return glucose(value, day, of=of) | {"id": f"k-{day}", "code": code, "note": []}


def medicine(name, of="p"):
    fields = {"status": "active", "intent": "order", "subject": {"reference": f"Patient/{of}"}}
    named = {"medicationCodeableConcept": {"text": name}}
    return {"resourceType": "MedicationRequest", "id": f"m-{of}", **fields, **named}


def allergy(name):
    fields = {"code": {"text": name}, "category": ["food"], "patient": {"reference": "Patient/p"}}
    return {"resourceType": "AllergyIntolerance", "id": f"a-{name.encode().hex()}", **fields}


def bundle(*resources):
    entries = [{"resource": one} for one in resources or (person(), glucose(6.5))]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}
