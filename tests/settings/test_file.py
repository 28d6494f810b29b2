import pytest

from hipify_py import HipifyError, Settings, load_settings
from tests.translating import write_tree

FIRST_FORMAT = """
version = 1
source = "cuda"
output = "hip"
include = ["*.cu"]
exclude = ["old/"]
respect-gitignore = false
extensions = [".cuinc"]
keep-names = true
mapping-files = ["map.json"]
warp = "native"
compute-capability = 75
cuda-version = 11080
one-off = true
mappings = { a = "b" }
severity = { HP502 = "error", spin-lock = "ignore" }
overrides = { "./k/a.cu" = "amd/a.hip" }
build = { kind = "program" }
"""


def test_every_key_of_the_first_format(tmp_path):
    write_tree(tmp_path, {"hipify-py.toml": FIRST_FORMAT, "map.json": '{"custom_map": {"a": "x", "c": "d"}}'})
    settings = load_settings(tmp_path)
    assert settings.build.kind == "program"
    assert settings == Settings(
        source=tmp_path / "cuda",
        output=tmp_path / "hip",
        include=("*.cu",),
        exclude=("old/",),
        respect_gitignore=False,
        extensions=(".cuinc",),
        keep_names=True,
        mappings={"a": "b", "c": "d"},
        severity={"HP502": "error", "HP505": "ignore"},
        overrides={"k/a.cu": tmp_path / "amd/a.hip"},
        warp="native",
        compute_capability=75,
        cuda_version=11080,
        one_off=True,
        build=settings.build,
        root=tmp_path,
    )


def test_found_in_pyproject_above(tmp_path):
    write_tree(
        tmp_path, {"pyproject.toml": '[tool.hipify-py]\nsource = "a"', "a/pyproject.toml": "[project]"}
    )
    assert load_settings(tmp_path / "a").source == tmp_path / "a"


def test_the_table_under_the_packages_name_is_refused(tmp_path):
    write_tree(tmp_path, {"pyproject.toml": '[tool.hipify_py]\nsource = "a"'})
    with pytest.raises(HipifyError, match=r"write \[tool.hipify-py\]"):
        load_settings(tmp_path)


def test_the_search_stops_at_the_repository(tmp_path):
    write_tree(tmp_path, {"hipify-py.toml": 'source = "a"', "inner/.git/HEAD": ""})
    assert load_settings(tmp_path / "inner") == Settings()


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_saved_by_any_editor(tmp_path, codec):
    write_tree(tmp_path, {"hipify-py.toml": '# é\r\nsource = "größe"'.encode(codec)})
    assert load_settings(tmp_path).source == tmp_path / "größe"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('exlude = ["a"]', "did you mean 'exclude'"),
        ("keep_names = true", "did you mean 'keep-names'"),
        ('[build]\nsorces = ["a"]', "did you mean 'sources'"),
        ('exclude = "a"', "must be a list of strings"),
        ("compute-capability = 8", "write 80 for 8.0"),
        ('severity = { HP9022 = "note" }', "did you mean 'HP902'"),
        ('severity = { HP502 = "fatal" }', "write error, warning"),
        ("version = 2", "upgrade"),
        ("source = ", "not valid TOML"),
        ('mapping-files = ["gone.json"]', "cannot read"),
    ],
)
def test_mistakes_are_named(tmp_path, text, complaint):
    write_tree(tmp_path, {"hipify-py.toml": text})
    with pytest.raises(HipifyError, match=complaint):
        load_settings(tmp_path)


@pytest.mark.parametrize("codec", ["latin-1", "utf-16-le"])
def test_an_encoding_that_has_no_mark_gets_a_message(tmp_path, codec):
    write_tree(tmp_path, {"hipify-py.toml": 'source = "größe"'.encode(codec)})
    with pytest.raises(HipifyError, match="as UTF-8"):
        load_settings(tmp_path)


def test_a_comment_may_be_in_any_encoding(tmp_path):
    write_tree(tmp_path, {"hipify-py.toml": "# größe\nkeep-names = true".encode("latin-1")})
    assert load_settings(tmp_path).keep_names
