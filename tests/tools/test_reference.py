import re

from hipify_py import load_settings
from tools.reference import FOLDER, pages


def test_the_reference_is_up_to_date():
    committed = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    assert committed == pages(), "run `python -m tools.reference`"


def test_the_example_settings_load(tmp_path):
    example = re.search("```toml\n(.*?)```", (FOLDER / "settings.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "hipify-py.toml").write_text(example[1])
    assert load_settings(tmp_path).build.architectures == ("gfx1100", "gfx942")
