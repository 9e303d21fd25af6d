"""Choosing and pulling a model. tests/model/test_real_model.py does it with a real Ollama."""

import json
from functools import partial
from types import SimpleNamespace

import httpx2
import pytest

from huizhen.connect.attempt import LocalModelError
from huizhen.connect.offers import load_catalogue
from huizhen.connect.pull import pull
from huizhen.content.loader import Content


@pytest.mark.parametrize(
    ("gigabytes", "best"),
    [(4, []), (8, ["qwen3.5:4b"]), (16, ["qwen3.5:9b"]), (64, ["qwen3.5:35b-a3b"])],
)
def test_the_best_model_that_fits_comes_first(monkeypatch, gigabytes, best):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=gigabytes * 10**9))
    assert [model.name for model in load_catalogue(Content()).fitting()][:1] == best


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ({"digest": "c", "total": 10**18}, "disk"),
        ({"error": "write sha256-a-partial: no space left on device"}, "disk"),
        ({"error": "max retries exceeded: unexpected EOF"}, "network"),
        ({"error": "pull model manifest: file does not exist"}, "fetch"),
        ({"status": "verifying sha256 digest"}, "fetch"),
    ],
)
async def test_a_pull_counts_bytes_and_says_why_it_failed(monkeypatch, tmp_path, last, cause):
    reports = [
        {"digest": "a", "total": 100},
        {"digest": "a", "total": 100, "completed": 100},
        {"digest": "b", "total": 10, "completed": 5},
        last,
    ]
    reply, counts = httpx2.Response(200, text="\n".join(map(json.dumps, reports))), []
    transport = httpx2.MockTransport(lambda _: reply)
    monkeypatch.setattr(httpx2, "AsyncClient", partial(httpx2.AsyncClient, transport=transport))

    with pytest.raises(LocalModelError) as failure:
        await pull("http://ollama.invalid", "m", tmp_path, lambda *count: counts.append(count))
    assert (counts, failure.value.cause) == ([(0, 100), (100, 100), (105, 110)], cause)
