"""Serves the web app's files."""

from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from huizhen.access import Role

WEB = Path(__file__).with_name("web")
PAGES: dict[Role, str] = {"patient": "/", "clinician": "/clinician", "operator": "/operator"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """Revalidated on every load, so an upgrade shows at once."""
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


class _Page(_Files):
    def get_path(self, scope: Scope) -> str:
        return "index.html"


def serve_pages(app: FastAPI) -> None:
    """Only files are compressed: the size of a compressed reply can give its secrets away."""
    app.mount("/static", GZipMiddleware(_Files(directory=WEB, check_dir=False)))
    page = GZipMiddleware(_Page(directory=WEB, check_dir=False))
    app.router.routes.extend(Route(path, page, methods=["GET"]) for path in PAGES.values())
