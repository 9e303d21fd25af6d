"""`huizhen kb`: keeps the reference library."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huizhen.errors import InputError

if TYPE_CHECKING:
    from huizhen.knowledge.curation import CollectionEditor
    from huizhen.knowledge.library import LocalIndex

DEFAULT_COLLECTION = "library"
_MAX_REMARKS = 10
_CHANGES = ("added", "updated", "unchanged", "removed")

kb = typer.Typer(help="Add, list and remove reference documents.", no_args_is_help=True)


@kb.command()
def add(
    paths: Annotated[list[Path], typer.Argument(help="Files, or folders of them.")],
    collection: Annotated[str, typer.Option(help="Where they go.")] = DEFAULT_COLLECTION,
) -> None:
    """Index text, Markdown, HTML, PDF, Word and JSON Lines files, or update them."""
    files = list(dict.fromkeys(file for path in paths for file in _files(path)))
    totals: Counter[str] = Counter()
    problems: list[str] = []
    with _curating(collection) as editor:
        for number, file in enumerate(files, 1):
            name = typer.format_filename(file)
            outcome = editor.add(file)
            counts = Counter({change: getattr(outcome, change) for change in _CHANGES})
            totals += counts
            problems += [f"{name}: {problem}" for problem in outcome.problems]
            if +counts or len(files) > 1:
                _progress(f"[{number}/{len(files)}] {name}: {_summary(counts) or 'not read'}")
                _remarks(outcome.problems + outcome.notes)
    if totals:
        typer.echo(f"{collection}: {_summary(totals)}")
    if problems:
        more = f" (and {len(problems) - 1:,} more not read)" if problems[1:] else ""
        raise InputError(problems[0] + more)


@kb.command("list")
def list_documents(
    collection: Annotated[str | None, typer.Option(help="List this one's documents.")] = None,
) -> None:
    """List the collections, or the documents of one."""
    from huizhen.knowledge.index import BUILT_IN

    shelves = _mirror().shelves
    if collection in (None, BUILT_IN):
        typer.echo(f"{BUILT_IN}\tprotocols, red flags and articles, from the content files")
    if collection is None:
        for name, documents, passages in shelves.totals():
            typer.echo(f"{name}\t{_count(documents, 'document')}\t{_count(passages, 'passage')}")
    elif listings := shelves.listings(collection):
        for one in listings:
            typer.echo(f"{one.key}\t{_count(one.passages, 'passage')}\t{one.origin}")
    elif collection != BUILT_IN:
        raise InputError(f"there is no collection named {collection!r}")


@kb.command()
def remove(
    names: Annotated[
        list[str] | None, typer.Argument(help="Documents as listed, or the paths that were added.")
    ] = None,
    collection: Annotated[str, typer.Option(help="Where they are.")] = DEFAULT_COLLECTION,
    everything: Annotated[bool, typer.Option("--all", help="Remove the collection.")] = False,
) -> None:
    """Remove documents, or a whole collection."""
    if bool(names) == everything:
        raise InputError("name the documents to remove, or give --all for the whole collection")
    with _curating(collection) as editor:
        removed = editor.remove(names) if names else editor.clear()
    typer.echo(f"{collection}: {removed:,} removed")


def _mirror() -> "LocalIndex":
    from huizhen.content.loader import Content
    from huizhen.knowledge.library import open_library
    from huizhen.settings import load_settings

    settings = load_settings()
    return open_library(settings, Content(settings.content)).mirror


@contextmanager
def _curating(collection: str) -> Iterator["CollectionEditor"]:
    from huizhen.knowledge.curation import CollectionEditor

    mirror = _mirror()
    with mirror.curating:
        revision = mirror.shelves.revision()
        yield CollectionEditor(mirror.shelves, collection)
        if mirror.shelves.revision() != revision:
            _progress("Updating the search index")
        mirror.catch_up(wait=True)


def _files(path: Path) -> list[Path]:
    from huizhen.knowledge.files import is_readable

    if not path.is_dir():
        return [path]
    visible = [
        file
        for file in sorted(path.rglob("*"))
        if not file.is_dir()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    ]
    others = [typer.format_filename(file) for file in visible if not is_readable(file)]
    if len(others) == len(visible):
        return [path]  # to be named as unreadable, in its turn
    _remarks([f"{name}: skipped, not a kind of file that can be read" for name in others])
    return list(filter(is_readable, visible))


def _summary(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[change]:,} {change}" for change in _CHANGES if counts[change])


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _remarks(lines: list[str]) -> None:
    for line in lines[:_MAX_REMARKS]:
        _progress(f"  {line}")
    if rest := lines[_MAX_REMARKS:]:
        _progress(f"  and {len(rest):,} more")


def _progress(line: str) -> None:
    typer.echo(line, err=True)
