import zipfile

import pytest

from huizhen.errors import InputError, SetupError
from huizhen.settings import Settings
from huizhen.store.backup import back_up, restore
from huizhen.store.store import Store


@pytest.fixture
def archive(store, tmp_path):
    (store.database.settings.data / ".env").write_text("HUIZHEN_REGION=GB")
    back_up(store.database.settings, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_it_is_private_and_never_written_over(store, archive):
    assert archive.stat().st_mode & 0o077 == 0
    with pytest.raises(InputError, match="exists already"):
        back_up(store.database.settings, archive)


def test_data_is_replaced_only_on_request_and_then_kept_aside(store, archive, tmp_path):
    there = Settings(data=tmp_path / "there")
    old = Store(there)
    old_key = old.keyring.current_id
    old.database.engine.dispose()
    (there.data / ".env").write_text("HUIZHEN_REGION=CN")
    with pytest.raises(InputError, match="holds data already"):
        restore(there, archive, replace=False)

    aside = restore(there, archive, replace=True)
    assert Store(there).installation.task_queue == store.installation.task_queue
    assert Store(Settings(data=aside)).keyring.current_id == old_key
    assert (there.data / ".env").read_text() == "HUIZHEN_REGION=CN"
    assert (there.data / "key").stat().st_mode & 0o077 == 0


def test_a_damaged_database_can_be_replaced(store, archive, tmp_path):
    there = Settings(data=tmp_path)
    (tmp_path / "huizhen.db").write_bytes(b"not a database" * 100)
    restore(there, archive, replace=True)
    assert Store(there).keyring.ids == store.keyring.ids


@pytest.mark.parametrize("fault", ["cut short", "altered", "another zip", "missing"])
def test_a_bad_file_is_refused_and_changes_nothing(archive, tmp_path, fault):
    whole = archive.read_bytes()
    archive.unlink()
    if fault == "cut short":
        archive.write_bytes(whole[:-200])
    elif fault == "altered":
        archive.write_bytes(whole[:1000] + bytes(50) + whole[1050:])
    elif fault == "another zip":
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr("notes.txt", "words")
    there = Store(Settings(data=tmp_path / "there"))
    there.database.engine.dispose()
    keys = there.keyring.ids

    with pytest.raises(InputError, match=r"backup\.zip"):
        restore(there.database.settings, archive, replace=True)
    assert Store(there.database.settings).keyring.ids == keys


def test_half_a_backup_is_not_made(tmp_path):
    with pytest.raises(SetupError, match="embedded set-up only"):
        back_up(Settings(data=tmp_path, temporal="temporal:7233"), tmp_path / "backup.zip")
    with pytest.raises(SetupError, match="nothing to back up"):
        back_up(Settings(data=tmp_path), tmp_path / "backup.zip")
