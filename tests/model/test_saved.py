"""The model's settings in `.env`, as one process writes them and another follows."""

from huizhen.model.saved import LiveSettings, forget, save
from huizhen.settings import Settings

URL = "http://model.invalid/v1"


def test_saving_keeps_other_lines_and_no_old_key(tmp_path):
    path = tmp_path / ".env"
    path.write_text("# ours\nhuizhen_model_key=old\nHUIZHEN_REGION=CN")
    live = LiveSettings(Settings(data=tmp_path))
    save(Settings(data=tmp_path, model_url=URL, model="it's C:\\m", model_concurrency=1))
    now = live.current
    assert (now.model, now.model_key, now.model_concurrency) == ("it's C:\\m", None, 1)
    assert now.region is None, "only the model changes without a restart"
    assert live.current is now

    forget(now)
    assert (live.current.model, path.read_text()) == (None, "# ours\nHUIZHEN_REGION=CN\n")


def test_a_mistake_in_the_file_leaves_the_model_as_it_was(tmp_path, caplog):
    live = LiveSettings(Settings(data=tmp_path, model_url=URL, model="m"))
    (tmp_path / ".env").write_text("HUIZHEN_MODEL=half")
    assert live.current.model == "m"
    assert "HUIZHEN_MODEL_URL" in caplog.text


def test_a_key_from_the_environment_does_not_follow_to_a_new_address(tmp_path, monkeypatch):
    monkeypatch.setenv("HUIZHEN_MODEL_KEY", "sk-1")
    live = LiveSettings(Settings(data=tmp_path, model_url=URL, model="m"))
    save(Settings(data=tmp_path, model_url="http://other.invalid/v1", model="m"))
    assert str(live.current.model_url) == URL
