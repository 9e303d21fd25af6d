import codecs
import gc
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier
from uuid import uuid4
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.documents import files as parsed
from huizhen.documents import limits as file_limits
from huizhen.documents.files import File
from huizhen.errors import InputError
from huizhen.records import datatypes, forget, formats, read_record, read_records, resources
from tests.support.records import as_file, bundle, observation, patient, sample_bundle
from tests.tools.calls import latest, medications, said

SAMPLE = sample_bundle()
RESOURCES = [entry["resource"] for entry in SAMPLE["entry"]]
JSON = json.dumps(SAMPLE, indent=2).encode()
XMLNS = ' xmlns="http://hl7.org/fhir"'


def ndjson(resources, end="\n"):
    return "".join(json.dumps(resource) + end for resource in resources).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def xml(name, value):
    if isinstance(value, list):
        return "".join(xml(name, item) for item in value)
    if not isinstance(value, dict):
        return f"<{name} value={quoteattr(str(value))}/>"
    inside = "".join(xml(key, item) for key, item in value.items() if key != "resourceType")
    if kind := value.get("resourceType"):
        inside = f"<{kind}{XMLNS}>{inside}</{kind}>"
    return f"<{name}>{inside}</{name}>" if name else inside


def nested(depth):
    return bundle(nested(depth - 1)) if depth else patient()


FORMS = {
    "byte-order mark": codecs.BOM_UTF8 + JSON,
    "array": json.dumps(RESOURCES).encode(),
    "bundle in a bundle": json.dumps(bundle(SAMPLE)).encode(),
    "ndjson": ndjson(RESOURCES),
    "ndjson with blank Windows lines": ndjson(RESOURCES, "\r\n\r\n"),
    "xml": xml("", SAMPLE).encode(),
    "zip": zipped(
        {
            "export/Patient.xml": xml("", RESOURCES[0]),
            "export/Rest.ndjson": ndjson(RESOURCES[1:]),
            "__MACOSX/export/._Rest.ndjson": b"\0",
        }
    ),
}

REFUSALS = {
    "empty": b" \n",
    "PDF": b"%PDF-1.7",
    "image": b"\x89PNG\r\n",
    "gzip": b"\x1f\x8b\x08",
    "not a FHIR record in JSON": b"HbA1c 7.9%",
    "no resourceType": b'{"name": "Chen"}',
    "cut off or damaged at line": JSON[:-40],
    "UTF-16": JSON.decode().encode("utf-16"),
    "not UTF-8": '{"resourceType": "Patient", "id": "陈"}'.encode("gbk"),
    "nested too deeply": b"[" * 5000 + b"]" * 5000,
    "nested resources": json.dumps(nested(20)).encode(),
    "JSON values": b"[" + b"0," * formats.MAX_VALUES + b"0]",
    "resources and components": ndjson(RESOURCES) + b"0\n" * resources.MAX_RESOURCES,
    "OperationOutcome": b'{"resourceType": "OperationOutcome"}',
    "XML is cut off": xml("", SAMPLE).encode()[:-20],
    "FHIR namespace": b'<ClinicalDocument xmlns="urn:hl7-org:v3"/>',
    "DOCTYPE": f'<!DOCTYPE a [<!ENTITY b "c">]><Patient{XMLNS}/>'.encode(),
    "encoding other than": f'<?xml version="1.0" encoding="GBK"?><Patient{XMLNS}/>'.encode(),
    "levels of nesting": f"<Patient{XMLNS}>{'<a>' * 500}".encode(),
    "zip is cut off": zipped({"a.json": JSON})[:-30],
    "zip holds no FHIR record.*PDF": zipped({"a.pdf": b"%PDF"}),
    "files in a zip": zipped(
        {str(number): b"" for number in range(file_limits.MAX_ZIP_MEMBERS + 1)}
    ),
    "times its size": zipped({"a.json": b" " * 1_000_000}),
    "other than deflate": zipped({"a.json": JSON}, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_record(form):
    assert read_record(as_file(FORMS[form])) == read_record(as_file(SAMPLE))


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"^cannot read upload: .*{cause}"):
        read_record(as_file(REFUSALS[cause], "upload"))
    assert gc.isenabled()


@pytest.mark.parametrize("pack", [bytes, lambda data: zipped({"a.json": data})])
def test_size_is_limited_packed_or_not(monkeypatch, pack):
    monkeypatch.setattr(file_limits, "MAX_BYTES", len(JSON))
    with pytest.raises(InputError, match=r"limit of \d+ MB"):
        read_record(as_file(pack(JSON + b" ")))


def test_an_encrypted_zip_is_named():
    data = bytearray(zipped({"a.json": JSON}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(InputError, match="encrypted"):
        read_record(as_file(bytes(data)))


def test_xml_narrative_and_extensions_are_passed_over():
    text = '<text><div xmlns="http://www.w3.org/1999/xhtml"><B>Hi</B></div></text>'
    birth = '<birthDate><extension url="absent"><valueCode value="masked"/></extension></birthDate>'
    record = read_record(
        as_file(f'<Patient{XMLNS}><id value="1"/>{text}{birth}</Patient>'.encode())
    )
    assert (record.patient.reference, record.gaps.skipped) == ("Patient/1", 0)


@pytest.mark.parametrize(
    "fields",
    [
        {"effectiveDateTime": "03/11/2026"},
        {"effectiveDateTime": "20261103"},
        {"effectiveDateTime": "2026-02-30"},
        {"valueQuantity": {"value": "7,9"}},
        {"valueQuantity": {"value": "NaN"}},
        {"valueQuantity": {"value": True}},
        {"code": "HbA1c"},
        {"code": {"coding": [{}] * (datatypes.MAX_LIST_ITEMS + 1)}},
    ],
)
def test_one_bad_resource_is_counted_and_skipped(fields):
    result = latest("HbA1c", *RESOURCES, observation("bad", "4548-4", "A1c", 5, "%", **fields))
    assert (result.value, result.gaps.skipped) == (7.9, 1)
    assert result.gaps.reasons[0].startswith(f"Observation/bad: {next(iter(fields))}")
    assert said(result)[-1] == ("Entries in the record that were damaged and not read: 1.", None)


def test_damaged_lines_are_counted():
    record = read_record(as_file(b'{"resou\n' + ndjson(RESOURCES) + b'{"resourceType": "Obs'))
    assert (len(record.readings), record.gaps.skipped) == (5, 2)


def test_other_files_and_further_pages_are_reported():
    page = as_file(SAMPLE | {"link": [{"relation": "next", "url": "page-2"}]})
    assert said(medications(as_file(b"%PDF", "scan.pdf"), page))[-1] == (
        "Not read as part of the record: scan.pdf. "
        "The export links to a further page, so the record may be incomplete.",
        None,
    )


def test_no_files_is_an_error():
    with pytest.raises(InputError, match="no record"):
        read_records([])


def test_parallel_calls_read_a_file_once():
    reads, together = [], Barrier(8)
    file = File(uuid4().hex, "record.json", lambda: reads.append(1) or JSON)

    def call(_):
        together.wait()
        return read_record(file)

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(call, range(8)))) == 1
    assert len(reads) == 1


def answer_or_refuse(file):
    with suppress(InputError):
        for result in (latest("BP", file), latest("HbA1c", file), medications(file)):
            assert said(result, "zh")
            result.model_dump_json()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(list(FORMS)), st.data())
def test_damaged_bytes_never_crash(form, data):
    whole = FORMS[form]
    at = data.draw(st.integers(0, len(whole) - 1))
    patch = data.draw(st.binary(min_size=1, max_size=4))
    answer_or_refuse(as_file(whole[:at] + patch + whole[at + len(patch) :]))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("reference"), inner),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.data(), JSON_VALUES)
def test_a_wrong_value_anywhere_never_crashes(data, value):
    record = sample_bundle()
    spots = list(places(record))
    parent, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    parent[key] = value
    answer_or_refuse(as_file(record))


def test_a_file_is_read_again_once_forgotten_or_crowded_out(monkeypatch):
    monkeypatch.setattr(parsed, "MIN_BYTES", parsed.CACHED_BYTES)
    reads = []
    file, other = (File(uuid4().hex, "r", lambda n=n: reads.append(n) or JSON) for n in "ab")
    for one in (file, file, other, file):
        read_record(one)
    forget([file.id, "never seen"])
    read_record(file)
    assert reads == ["a", "b", "a", "a"]


def test_overlapping_exports_count_a_reading_once():
    assert len(read_records([as_file(JSON), as_file(JSON + b" ")]).readings) == 5


@pytest.mark.parametrize("kind", ["observation", "OBSERVATION", "Observation ", "Ｏbservation"])
def test_a_mistyped_resource_type_is_counted_as_damage(kind):
    assert read_record(as_file(bundle({"resourceType": kind}))).gaps.skipped == 1
