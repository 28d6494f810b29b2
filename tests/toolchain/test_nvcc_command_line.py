"""The stand-in reads a command line as nvcc does."""

import re
import shutil
import subprocess

import pytest

from hipify_py import HipifyError
from hipify_py.buildfiles.nvcc_table import options_table
from hipify_py.toolchain.stand_in.bin2c import as_c_array
from hipify_py.toolchain.stand_in.command_line import Input, parse

needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")

# Each was checked against nvcc 13's --dryrun, which the last test here does again.
MACROS = {
    "-DA=1,B=2": ["A=1", "B=2"],
    r"-DA=1\,2": ["A=1,2"],
    '-DA="x,y"': ['A="x,y"'],
    r"-DA=\"a\"": ['A="a"'],
    "-DA=x y": ["A=x y"],
    "--define-macro=A='x'": ["A='x'"],
}


@pytest.mark.parametrize(
    "words",
    [
        "-gencode arch=compute_80,code=sm_80",
        "-gencode=arch=compute_80,code=[sm_80,compute_80]",
        '--generate-code arch=compute_90a,code="sm_90a,compute_90a"',
        "--generate-code=arch=compute_52,code=lto_52",
        "-arch native -code=sm_80,compute_80 --gpu-architecture=all-major",
        "-Xptxas -v,-O3 -Xptxas=-dlcm=ca -t0 --threads 4 -m64 -m 64 -maxrregcount 32 -Werror all-warnings",
    ],
)
def test_what_cannot_matter_is_dropped_with_its_value(words):
    assert parse([*words.split(), "a.cu"]) == parse(["a.cu"])


@pytest.mark.parametrize(("word", "macros"), MACROS.items())
def test_lists_are_split_as_nvcc_splits_them(word, macros):
    assert parse([word]).compile == [f"-D{macro}" for macro in macros]


def test_each_option_goes_to_its_step():
    call = parse(
        [
            *(
                "-Xcompiler",
                '-fPIC -Wall,"-Wl,-z,now"',
                "-I",
                "a,b",
                '-isystem="c d"',
                "-std",
                "c++14",
                "-O2",
            ),
            *("-lm,cublas", "a.o", "-Xlinker=-rpath,'$ORIGIN'", "-lineinfo", "--use_fast_math", "-lib"),
        ]
    )
    assert call.host == ["-fPIC", "-Wall", "-Wl,-z,now"]
    assert call.compile == ["-Ia", "-Ib", "-isystemc d", "-std=c++14"]
    assert call.gpu == ["-gline-tables-only", "-fgpu-approx-transcendentals", "-fgpu-flush-denormals-to-zero"]
    assert call.link == ["-lm", "-lcublas", Input("a.o"), "-Xlinker", "-rpath", "-Xlinker", "$ORIGIN"]
    assert call.own == {"-O": ["2"], "-lib": [""]}


def test_files_of_options_nest(write):
    write({"one": '-I"a b" --options-file two,three\r\n-DD', "two": "-DB", "three": "@four", "four": "-DC"})
    assert parse(["-optf", "one", "-DE"]).compile == ["-Ia b", "-DB", "-DC", "-DD", "-DE"]


def test_unknown_options_go_to_the_host_compiler_when_that_is_asked():
    call = parse(["-march=native", "-Wl,-s", "-Werror", "-pthread", "-forward-unknown-to-host-compiler"])
    assert (call.host, call.link) == (["-march=native", "-pthread"], ["-Wl,-s"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-fPIC", "nvcc has no option -fPIC"),
        ("-optix-ir", "-optix-ir has no equivalent on AMD"),
        ("-m32", "-m32 has no equivalent on AMD"),
        ("-rdc=maybe", "-rdc cannot be 'maybe'"),
        ("-o", "-o needs a value"),
        ("@absent", "cannot read the options in absent"),
        ("@loop", "includes itself"),
    ],
)
def test_the_rest_is_refused_by_name(write, words, message):
    write({"loop": "@loop"})
    with pytest.raises(HipifyError, match=message):
        parse(words.split())


def test_bin2c(write):
    write({"code": "abc"})
    array = as_c_array(["--name", "image", "--const", "--type", "short", "--padd", "0,1", "code"])
    assert re.search(r"const unsigned short image\[\].* = \{\n0x6261,0x63,0x01,\n\};", array)


@needs_nvcc
def test_the_table_has_every_option_that_nvcc_documents():
    help = subprocess.run(["nvcc", "--help"], capture_output=True, text=True, check=True).stdout
    documented = re.findall(r"(?m)^(--[\w-]+) ?(\S*).*\((-[\w-]+)\) *$", help)
    assert len(documented) > 100
    for long, value, short in documented:
        for name in (long, short):
            takes_value = options_table()[name][0].value != "-"
            # The help shows no value for these two, though they take one.
            shows_value = value[:1] not in ("", "(") or long in ("--qpp-config", "--dependency-output")
            assert takes_value == shows_value, name


@needs_nvcc
def test_nvcc_splits_lists_in_the_same_way():
    printed = subprocess.run(
        ["nvcc", "--dryrun", "-E", *MACROS, "a.cu"], capture_output=True, text=True
    ).stderr
    macros = [macro.replace('\\"', '"') for macro in re.findall(r'-D "((?:\\.|[^"])*)"', printed)]
    assert macros == [macro for listed in MACROS.values() for macro in listed]
