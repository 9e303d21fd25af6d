"""A very small real model, in a registry from which a real Ollama can pull it."""

import asyncio
import os
import re
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from platformdirs import user_cache_path

from huizhen.connect.ollama import PACKAGE, LocalOllama
from huizhen.programs import find_or_install
from huizhen.settings import Settings

WEIGHTS = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL = "smollm2-q8"
CONTEXT = 2304
"""Near the least that Huizhen takes, since this model rambles until it is cut off."""
WORKSHOP = user_cache_path("huizhen") / "test-registry"
MODELS = WORKSHOP / "ollama" / "models"
MANIFEST = MODELS / "manifests" / "registry.ollama.ai" / "library" / MODEL / "latest"


@contextmanager
def registry():
    """Yields the name by which the model is pulled."""
    if not MANIFEST.exists():
        asyncio.run(_build())
    with ThreadingHTTPServer(("127.0.0.1", 0), _Registry) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/library/{MODEL}"
        finally:
            server.shutdown()


async def _build():
    WORKSHOP.mkdir(parents=True, exist_ok=True)
    recipe, ollama = WORKSHOP / "Modelfile", LocalOllama(Settings(data=WORKSHOP))
    # With more threads than free cores, they spend their time waiting for one another.
    recipe.write_text(f"FROM {weights()}\nPARAMETER num_thread 1")
    async with ollama.kept(), ollama.borrowed():
        program = await find_or_install("ollama", PACKAGE)
        command = [program, "create", MODEL, "--file", recipe, "--quantize", "q8_0"]
        env = os.environ | {"HOME": str(ollama.folder), "OLLAMA_HOST": ollama.origin}
        done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


class _Registry(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        digest = self.path.rpartition("/")[2].replace(":", "-")
        path = MANIFEST if "/manifests/" in self.path else MODELS / "blobs" / digest
        span = re.findall(r"\d+", self.headers.get("Range", "")) or [0, path.stat().st_size - 1]
        first, last = map(int, span)
        self.send_response(200)
        self.send_header("Content-Length", last - first + 1)
        # Ollama asks where a part is before it fetches it.
        self.send_header("Location", f"http://{self.headers['Host']}{self.path}")
        self.end_headers()
        if self.command == "GET":
            with path.open("rb") as file, suppress(ConnectionError):
                self.connection.sendfile(file, first, last - first + 1)

    do_HEAD = do_GET


def weights():
    """The folder of the model's files."""
    from huggingface_hub import snapshot_download

    # Into a plain folder, since Ollama refuses links that lead out of the model's own.
    return snapshot_download(
        WEIGHTS,
        local_dir=user_cache_path("huizhen") / "test-weights",
        allow_patterns=["config.json", "*token*.json", "model.safetensors"],
    )
