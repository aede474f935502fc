from freezing import copy_licences, hidden_imports


def test_the_imports_of_compiled_modules_are_revealed(project):
    assert {"gomoku_go.hot", "gomoku_go.native", "gomoku_go._cython_runtime"} <= set(
        hidden_imports(project.root)
    )


def test_licences_of_assets_and_libraries_are_gathered(project, tmp_path):
    copy_licences(project.root, tmp_path / "licences")
    assert (tmp_path / "licences/assets/fonts/LICENSE.txt").read_text() == "Free to use.\n"
    assert any((tmp_path / "licences/numpy").rglob("LICENSE*"))
