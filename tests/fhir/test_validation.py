import json
import subprocess
import sys

import pytest

from huizhen.errors import InputError
from huizhen.fhir.validation import serialize


def bundle(**fields):
    patient = {"resourceType": "Patient", "gender": "female", "birthDate": "1980-02"} | fields
    return {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": patient}]}


@pytest.mark.parametrize("name", ["王芳", "\u3000王\u3000芳", "Ann\u00a0Lee", "a\nb"])
def test_a_valid_resource_is_written_as_it_stands(name):
    resource = bundle(name=[{"text": name}])
    assert json.loads(serialize(resource)) == resource


@pytest.mark.parametrize(
    ("element", "value"),
    [
        ("birthDate", "secret"),
        ("birthDate", "20251001"),
        ("gender", "secret"),
        ("name", [{"use": "secret"}]),
        ("nickname", "secret"),
    ],
)
def test_a_fault_is_named_and_its_value_is_not(element, value):
    with pytest.raises(InputError, match=rf"Bundle is not valid.*resource\.{element}") as error:
        serialize(bundle(**{element: value}))
    assert "secret" not in str(error.value)


def test_start_up_loads_no_library_that_few_requests_need():
    slow = {"fhir.resources", "authlib", "icalendar"}
    code = f"import sys, api.server, worker; print({slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
