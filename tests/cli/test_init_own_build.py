"""`init` finds how a project builds itself."""

import tomllib

import pytest
from click.testing import CliRunner

from hipify_py.cli import main

CALL = "nvcc k.cu\n"


def initialised(top, files, folder="."):
    (top / ".git").mkdir()
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    assert CliRunner().invoke(main, ["init", str(top / folder)], catch_exceptions=False).exit_code == 0
    return tomllib.loads((top / folder / "hipify-py.toml").read_text())


@pytest.mark.parametrize(
    ("files", "build"),
    [
        ({"meson.build": "subdir('src')", "src/meson.build": "library('k', 'k.cu')"}, {"kind": "meson"}),
        (
            {"configure.ac": "AC_PATH_PROG(NVCC, nvcc)", "Makefile": CALL, "config.status": ""},
            {"kind": "autotools"},
        ),
        ({"Cargo.toml": "", "build.rs": ".cuda(true)", "Makefile": "doc:"}, {"kind": "cargo"}),
        ({"CMakeLists.txt": "project(cpu_only)", "Makefile": CALL}, {"kind": "make"}),
        ({"build all.sh": CALL, "build.sh": CALL, "test.sh": CALL}, {"command": "bash build.sh"}),
        ({"linux/Makefile": "nvcc ../src/k.cu"}, {"project": "linux"}),
        (
            {"src/Makefile": CALL, "hip/Makefile": "# as for CUDA", "hip/k.cpp": "__global__"},
            {"project": "src"},
        ),
        ({"Makefile": CALL, "build": "a script"}, {"directory": "build-hip"}),
    ],
)
def test_the_way_to_build_is_written_down(tmp_path, files, build):
    settings = initialised(tmp_path, files | {"src/k.cu": ""})
    assert (settings["source"], settings["build"]) == (".", build)


@pytest.mark.parametrize(("folder", "source"), [(".", "."), ("apps/one", "../..")])
def test_the_source_folder_takes_in_what_the_build_reads_above_it(tmp_path, folder, source):
    files = {
        "apps/one/Makefile": "include ../../common/make.config\nrun:\n\tnvcc k.cu && ./a.out ../../data/x\n",
        "apps/one/k.cu": '#include "../../util/timer.h"\n',
        **dict.fromkeys(["common/make.config", "util/timer.h", "data/x", "other/main.c"], ""),
    }
    settings = initialised(tmp_path, files, folder)
    assert (settings["source"], settings["build"]) == (source, {"project": "apps/one"})
    assert settings["include"] == ["/apps/one", "/common", "/util"]
