import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hipify_py.cli import main
from tests.translating import read_tree, write_tree


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, {"src/a.c": "cudaFree(p);\n", ".git/HEAD": ""}))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return tmp_path


def test_translate_then_check(here):
    assert run("translate", "src/", "out/").exit_code == run("check", "src/", "out/").exit_code == 0
    write_tree(here, {"src/a.c": "cudaFree(q);\n"})
    result = run("check", "src/", "out/", "--diff")
    assert result.exit_code == 1
    assert "+hipFree(q);" in result.stdout
    assert "out/a.c:1:1: error: stale" in result.stdout


def test_error_finding_exits_with_1_and_still_writes(here):
    write_tree(here, {"src/a.c": "\n\tcuGLCtxCreate(); // \x1b[2J\n"})
    result = run("translate", "src", "out")
    assert result.exit_code == 1
    assert result.stdout.startswith(
        "src/a.c:2:2: error: HIP has no equivalent of cuGLCtxCreate [HP101]\n"
        "    2 |  cuGLCtxCreate(); // \\x1b[2J\n"
        "      |  ^\n"
        "      = help: "
    )
    assert (here / "out/a.c").exists()


def test_colour_honours_no_color(here):
    write_tree(here, {"src/a.c": "cuGLCtxCreate();"})
    assert "\x1b[" in run("translate", "src", "out", env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b[" not in run("translate", "src", "out", env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_json_has_standard_output_to_itself():
    assert "HP802" in json.dumps(
        json.loads(run("check", "src", "out", "--diff", "--output-format=json").stdout)
    )


def test_a_diff_cannot_command_the_github_runner(here):
    write_tree(here, {"src/a.c": "::error::forged\n"})
    lines = run("check", "src", "out", "--diff", "--output-format=github").stdout.splitlines()
    token = lines[0].removeprefix("::stop-commands::")
    assert lines.index("+::error::forged") < lines.index(f"::{token}::")


@pytest.mark.parametrize("arguments", [("-",), ("src/a.c",), ("src/a.c", "-")])
def test_one_file_goes_to_standard_output(here, arguments):
    before = read_tree(here)
    assert run("translate", *arguments, input="cudaFree(p);\n").stdout.endswith("\nhipFree(p);\n")
    assert read_tree(here) == before


def test_standard_input_to_a_folder(here):
    result = run("translate", "-", "out", "--stdin-name", "k.c", input="cudaFree; cuGLCtxCreate")
    assert result.stdout.startswith("k.c:1:11: error")
    assert (here / "out/k.c").read_text().endswith("hipFree; cuGLCtxCreate")


def test_bare_commands_use_the_settings_from_any_folder(here, monkeypatch):
    settings = 'source = "src"\noutput = "out"\noverrides = { "a.c" = "a.hip" }'
    write_tree(here, {"hipify-py.toml": settings, "a.hip": "mine"})
    monkeypatch.chdir("src")
    assert run("translate").exit_code == 0
    write_tree(here, {"src/a.c": "changed"})
    assert "--acknowledge a.c" in run("check").stdout
    monkeypatch.chdir(here)
    assert run("translate", "--acknowledge", "src/a.c").exit_code == run("check").exit_code == 0


def test_another_source_never_lands_in_the_projects_output(here):
    write_tree(here, {"hipify-py.toml": 'source = "src"\noutput = "out"'})
    assert run("translate", ".").exit_code == 2


def test_in_place(here):
    assert run("translate", "--in-place", "src").exit_code == 0
    assert read_tree(here / "src") == {"a.c": b"hipFree(p);\n", "a.c.prehip": b"cudaFree(p);\n"}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("translate",), "hipify-py init"),
        (("translate", "src"), "name the output"),
        (("translate", "gone", "out"), "gone does not exist"),
        (("translate", "gone.cu"), "gone.cu does not exist"),
        (("translate", "src", "src"), "the output is the source"),
        (("translate", "src", "src/a.c"), "is not a folder"),
        (("translate", "src", "out", "--in-place"), "no OUT"),
        (("check", "gone", "out"), "gone does not exist"),
    ],
)
def test_bad_usage_exits_with_2(arguments, complaint):
    result = run(*arguments)
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr


def test_shell_completion():
    environment = {
        "_HIPIFY_PY_COMPLETE": "bash_complete",
        "COMP_WORDS": "hipify-py check --di",
        "COMP_CWORD": "2",
    }
    assert run(env=environment).stdout == "plain,--diff\n"


def test_one_small_file_loads_no_heavy_library(monkeypatch):
    # Measuring coverage in the child would load multiprocessing there.
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
    program = "import sys\nfrom hipify_py.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", program, "translate", "src", "out"], text=True)
    assert "hipify_py.translate" in output.split()
    unneeded = {"jinja2", "tree_sitter", "pathspec", "multiprocessing", "tempfile", "hipify_py.toolchain"}
    assert unneeded.isdisjoint(output.split())
