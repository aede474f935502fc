import tasks


def test_an_unknown_task_prints_the_usage_and_installs_nothing(capsys, monkeypatch):
    monkeypatch.delattr(tasks, "prepare")
    assert tasks.main(["dance"]) == 2
    assert capsys.readouterr().err.startswith("usage:")
