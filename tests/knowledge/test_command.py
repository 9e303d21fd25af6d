import shutil

import pytest
from filelock import FileLock

from huizhen.content.loader import Content
from huizhen.errors import InputError, SetupError
from huizhen.knowledge.curation import CollectionEditor
from huizhen.knowledge.library import Library
from huizhen.settings import Settings
from tests.support.postgres import postgres_server


def test_adding_again_updates_what_changed_and_skips_the_rest(site):
    site.kb("add", site.rows("rows.jsonl", a="Kuru.", b="Yaws.", c="Pinta."))
    assert site.sources("yaws") == ["library/b#1"]

    result = site.kb("add", site.rows("rows.jsonl", a="Kuru.", b="Bejel.", d="Noma."))
    assert result.stdout == "library: 1 added, 1 updated, 1 unchanged, 1 removed\n"
    assert "[1/1]" in result.stderr
    assert site.sources("yaws") == site.sources("pinta") == []
    assert site.sources("bejel") == ["library/b#1"]
    assert "library\t3 documents\t3 passages" in site.kb("list").stdout


def test_a_bad_file_or_row_is_named_and_nothing_is_lost(site):
    site.kb("add", site.rows("docs/rows.jsonl", a="Kuru."), site.write("docs/b.txt", "Yaws."))
    site.write("docs/rows.jsonl", '{"id": "a", "text": "Ku\n{"id": 7, "text": "Noma."}')
    site.write("docs/b.txt", "")
    site.write("docs/c.pdf", "not a PDF")

    result = site.kb("add", site.folder / "docs")
    assert isinstance(result.exception, InputError)
    assert "b.txt: it holds no text (and 2 more" in str(result.exception)
    assert "line 1" in result.stderr
    assert "PDF is damaged" in result.stderr
    assert all(site.sources(word) for word in ["kuru", "yaws", "noma"])


def test_namesakes_in_different_folders_are_both_kept(site):
    first, second = site.write("a/notes.txt", "Kuru."), site.write("b/notes.txt", "Yaws.")
    site.kb("add", first)
    assert "kept as notes.txt~2" in site.kb("add", second).stderr
    assert site.kb("add", second, first).stdout == "library: 2 unchanged\n"
    [found] = site.search("yaws").passages
    assert (found.document, found.source) == ("notes.txt", "library/notes.txt~2#1")

    site.kb("remove", first.parent)
    assert (site.sources("kuru"), len(site.sources("yaws"))) == ([], 1)


def test_a_moved_file_is_the_same_document(site):
    site.kb("add", site.write("a/notes.txt", "Kuru."))
    moved = (site.folder / "a").rename(site.folder / "b")
    assert site.kb("add", moved).stdout == "library: 1 unchanged\n"
    assert site.kb("add", site.write("b/notes.txt", "Yaws.")).stdout == "library: 1 updated\n"


def test_removal_by_name_and_of_a_collection(site):
    site.kb("add", site.rows("rows.jsonl", a="Kuru.", b="Yaws."))
    assert "nothing named 'z'" in str(site.kb("remove", "a", "z").exception)
    assert site.kb("remove", "a").stdout == "library: 1 removed\n"
    assert site.kb("list", "--collection", "library").stdout.startswith("b\t1 passage\t")
    assert site.kb("remove", "--all").stdout == "library: 1 removed\n"
    assert site.search("yaws", collection="library").empty


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["add", "missing.txt"], "No such file"),
        (["add", "a.txt", "--collection", "builtin"], "choose another"),
        (["add", "a.txt", "--collection", "a/b"], "name is up to"),
        (["remove"], "--all"),
        (["list", "--collection", "other"], "no collection"),
    ],
)
def test_a_mistake_is_explained(site, arguments, problem):
    error = site.kb(*arguments).exception
    assert isinstance(error, InputError)
    assert problem in str(error)


def test_a_search_does_not_wait_for_an_update_elsewhere(site):
    site.kb("add", site.write("a.txt", "Kuru."))
    library = Library(site.settings, Content())
    CollectionEditor(library.mirror.shelves, "library").add(site.write("b.txt", "Yaws."))
    with FileLock(next(site.settings.data.glob("search/*/")) / "update.lock"):
        assert library.search("kuru")
        assert not library.search("yaws")
    assert library.search("yaws")


def test_a_damaged_index_is_made_again_once_deleted(site):
    site.kb("add", site.write("a.txt", "Kuru."))
    index = next(site.settings.data.glob("search/*/"))
    (index / "meta.json").write_text("{")
    with pytest.raises(SetupError, match="delete"):
        Library(site.settings, Content())
    shutil.rmtree(index)
    assert Library(site.settings, Content()).search("kuru")[0].document == "a.txt"


def test_an_index_in_an_earlier_format_is_replaced_from_the_stored_documents(site, monkeypatch):
    shutil.rmtree(site.settings.data / "search")
    with monkeypatch.context() as earlier:
        earlier.setattr("huizhen.knowledge.library._FORMAT", 1)
        earlier.setattr("huizhen.knowledge.index.index_terms", lambda words: ["other"])
        site.kb("add", site.write("a.txt", "Kuru."))
        before = Library(site.settings, Content())
        assert before.search("kuru") == []
    stored = before.mirror.shelves.versions()
    library = Library(site.settings, Content())
    assert library.search("kuru")[0].text == "Kuru."
    assert library.mirror.shelves.versions() == stored


def share_a_database(site, url):
    here, there = (
        Library(Settings(data=site.folder / name, database_url=url), Content())
        for name in ("data", "elsewhere")
    )
    editor = CollectionEditor(here.mirror.shelves, "library")
    shutil.copy(site.folder / "data" / "key", site.folder / "elsewhere")
    for word, gone in [("kuru", "yaws"), ("yaws", "kuru")]:
        editor.add(site.write("a.txt", word))
        assert [match.text for match in there.search(word)] == [word]
        assert there.search(gone) == []
    assert here.mirror.shelves.totals() == [("library", 1, 1)]
    editor.clear()
    assert there.collections() == ["builtin"]


def test_another_machine_catches_up_by_itself(site):
    share_a_database(site, f"sqlite:///{site.folder}/shared.db")


@pytest.mark.slow
def test_another_machine_catches_up_through_postgresql(site):
    with postgres_server() as url:
        share_a_database(site, url)
