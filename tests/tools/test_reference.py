from tools.reference import FOLDER, pages


def test_the_reference_is_up_to_date():
    committed = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    assert committed == pages(), "run `python -m tools.reference`"
