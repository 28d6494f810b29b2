"""`build` gives what a clean build would, and harms nothing. The recipes here need no compiler."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

PRODUCTS = Path("build/gfx942")


@pytest.fixture
def build(fake_rocm, cli, monkeypatch):
    fake_rocm()
    # No recipe here reads the toolkit's copy of the shims, and making it is half of a build's time.
    monkeypatch.setattr("hipify_py.toolchain.stand_in.toolkit.shim_files", lambda *arguments: {})
    return lambda *arguments, status=0: cli("build", "src", "--arch", "gfx942", *arguments, status=status)


def app():
    return (PRODUCTS / "app").read_text()


@pytest.mark.parametrize("via", ["stand-in", "translation"])
def test_make_rebuilds_what_a_cuda_build_left_and_then_only_what_changed(build, write, capfd, via):
    makefile = "app: a.o b.o\n\tcat $^ vendor.a > app; echo $(MODE) >> app\n%.o: %.c\n\tcp $< $@\n"
    left = dict.fromkeys(["src/a.o", "src/app"], "\x7fELF for NVIDIA")
    write({"src/Makefile": makefile, "src/a.c": "a ", "src/b.c": "b ", "src/vendor.a": "!<arch> "} | left)
    assert "  app\n" in build("--via", via).stderr
    assert sorted(path.name for path in PRODUCTS.glob("[!.]*")) == ["app"]
    assert app() == "a b !<arch> \n"

    capfd.readouterr()
    write({"src/b.c": "B "})
    build("--via", via)
    assert app() == "a B !<arch> \n"
    assert [line for line in capfd.readouterr().out.splitlines() if line.startswith("cp")] == ["cp b.c b.o"]

    write({"src/vendor.a": "!<arch>2"})
    build("--via", via)
    assert app() == "a B !<arch>2\n"


def test_make_variables_and_targets(build, write):
    write({"src/Makefile": "app:\n\techo $(MODE) > app\n"})
    build("--make-variable", "MODE=fast")
    assert app() == "fast\n"
    build("--target", "MODE=slow")
    assert app() == "slow\n"
    assert "make failed" in build("--target", "absent", status=1).stderr
    assert "NAME=VALUE" in build("--make-variable", "MODE", status=2).stderr


@pytest.mark.parametrize("changed", ["size.h", "main.c"])
def test_a_change_that_the_makefile_knows_nothing_of(build, write, changed):
    write({"src/Makefile": "app:\n\tcat size.h main.c > app\n", "src/size.h": "", "src/main.c": ""})
    build()
    write({f"src/{changed}": "new"})
    build()
    assert app() == "new"


def test_a_stale_generated_file_in_the_source_does_not_come_back(build, write):
    makefile = "app: size.h\n\tcp size.h app\nsize.h: size.txt\n\tcp size.txt size.h\n"
    write({"src/Makefile": makefile, "src/size.h": "1", "src/size.txt": "2"})
    os.utime("src/size.h", (10**9, 10**9))
    for _ in range(2):
        build()
        assert app() == "2"
    assert Path("src/size.h").read_text() == "1"


def test_permissions_and_folders_follow_the_source(build, write):
    write({"src/Makefile": "app:\n\t./make.sh\n", "src/make.sh": "#!/bin/sh\nls -F > obj/x; cp obj/x app\n"})
    write({"src/util/x": ""})
    os.mkdir("src/obj")
    build(status=1)
    os.chmod("src/make.sh", 0o755)
    build()
    assert "util/" in app().split()
    os.remove("src/util/x")
    os.rmdir("src/util")
    write({"src/util": ""})
    build()
    assert "util" in app().split()


def test_a_build_writes_to_no_file_of_the_users(build, write, tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    recipe = "mkdir ../bin; echo 1 | tee ../bin/app $(PWD)/kept `git rev-parse --show-toplevel`/top"
    write({"src/Makefile": f"all:\n\t{recipe}\n", "src/kept": "mine", "top": "mine"})
    build()
    assert (PRODUCTS / "bin/app").exists()
    assert not (tmp_path / "bin").exists()
    assert Path("src/kept").read_text() == Path("top").read_text() == "mine"


def test_a_folder_of_the_users_does_not_receive_products(build, write):
    write({"src/Makefile": "app:\n\ttouch app\n", "gfx942/app": "mine"})
    assert "no build put there" in build("--build-dir", ".", status=2).stderr
    assert os.listdir("gfx942") == ["app"]


def test_a_file_of_the_users_among_the_products_is_not_replaced(build, write):
    write({"src/Makefile": "app notes:\n\ttouch $@\n"})
    build()
    write({f"{PRODUCTS}/notes": "mine"})
    assert "in the way" in build("--target", "notes", status=2).stderr
    assert (PRODUCTS / "notes").read_text() == "mine"


def test_what_a_failed_recipe_left_is_not_published(build, write, tmp_path):
    write({"src/Makefile": f"app:\n\techo part > app; cat {tmp_path}/rest >> app\n"})
    build(status=1)
    assert not PRODUCTS.exists()
    write({"rest": "rest"})
    build()
    assert app() == "part\nrest"


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_stopping_a_build_stops_its_programs(build, write, tmp_path, stop):
    wait = f"test -e {tmp_path}/pid || {{ sleep 100 & echo $$! > pid; mv pid {tmp_path}; wait; }}"
    write({"src/Makefile": f"app:\n\techo part > app; {wait}; echo rest >> app\n"})
    with subprocess.Popen([sys.executable, "-m", "hipify_py", "build", "src", "--arch", "gfx942"]) as first:
        while not (tmp_path / "pid").exists() and first.poll() is None:
            time.sleep(0.05)
        first.send_signal(stop)
    build()
    assert not is_running(int((tmp_path / "pid").read_text()))
    assert app() == "part\nrest\n"


def test_options_that_do_not_apply_are_named(build, write):
    write({"src/Makefile": "all:\n", "hipify-py.toml": '[build]\ndefines = ["A"]\n'})
    said = build("--cmake-option", "-DX=1", "--option=-x").stderr
    assert "does not use defines, cmake-options (--cmake-option), options (--option)" in said
    assert "wrote no products" in said
    assert "give one" in build("--command", "true", "--kind", "make", status=2).stderr


def test_a_build_without_gpu_code_says_how_to_turn_it_on(build, write):
    makefile = "ifeq ($(USE_GPU), 1)\nendif\nifdef NO_CUDA\nendif\napp:\n\ttouch app\n"
    write({"src/Makefile": makefile, "src/k.cu": ""})
    assert "no GPU code was compiled into these products. Try --make-variable USE_GPU=1.\n" in build().stderr


def test_a_probe_that_cannot_be_translated_is_reported_though_the_build_hides_it(build, write):
    # Some libraries' headers have no extension.
    write({"src/k.cu": "", "elsewhere/Core": "int on_the_gpu = cudaSuccess;\n"})
    program = "'#include <Core>\nint main() { cuGLCtxCreate(); }'"
    probe = f"echo {program} > probe.c; gcc -E -I{Path.cwd()}/elsewhere probe.c > app 2> log; true"
    said = build("--command", probe).stderr
    assert re.search(r"probe.c:2:14: error: .*cuGLCtxCreate.*\n.*no GPU code", said)
    assert "on_the_gpu = hipSuccess" in app()


def test_a_missing_library_is_named_with_its_package(build, write):
    write({"src/a.c": "#include <cufft.h>\n"})
    printed = "ld: cannot find -lcusparse\nld: error: undefined symbol: cudaMalloc"
    said = build("--command", f"echo '{printed}' >&2; false", status=1).stderr
    assert "cudaMalloc is called by code that was not translated" in said
    assert "lacks hipfft, which the build needs. Install hipfft-dev" in said
    assert "libhipsparse-dev" in said


def test_a_command_finds_the_toolkit_in_the_usual_ways_and_starts_afresh(build, write, tmp_path, monkeypatch):
    script = """set -e
mkdir out
for nvcc in nvcc $CUDA_HOME/bin/nvcc $CUDACXX /usr/local/cuda-12.1/bin/nvcc /usr/bin/nvcc
do $nvcc --version | grep -o 'release [0-9.]*'; done | uniq > app
nvidia-smi --query-gpu=compute_cap --format=csv,noheader >> app
grep -h 'define CUDA' $CUDA_PATH/include/cuda.h >> app
"""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write({"src/build.sh": script, "hipify-py.toml": "cuda-version = 11080\ncompute-capability = 75\n"})
    for _ in range(2):
        build("--command", "sh build.sh", "--build-dir", "it's built")
        assert Path("it's built/gfx942/app").read_text() == "release 11.8\n7.5\n#define CUDA_VERSION 11080\n"
