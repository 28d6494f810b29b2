"""The C preprocessor is the judge: inlining a shim must be the same to it as including it."""

import subprocess

import pytest

from hipify_py.cli.perl import inlining


def guarded(name, body):
    return f"/* About {name}. */\n#ifndef {name}_H\n#define {name}_H\n{body}\n#endif\n".encode()


SHIMS = {
    "hipify/base.h": guarded("BASE", 'base "/* no comment */" // a comment'),
    "hipify/maybe.h": guarded("MAYBE", "#ifdef WANTED\n#include <hipify/base.h>\n#endif\nmaybe"),
    "hipify/always.h": guarded("ALWAYS", "#include <hipify/base.h>\n#include <hipify/cycle.h>\nalways"),
    "hipify/cycle.h": guarded("CYCLE", "#include <hipify/always.h>\ncycle"),
    "hipify/repeated.h": b"repeated\n",
}
SOURCE = """\
first __LINE__
#if defined(WANTED)
#include <hipify/maybe.h> // a remark
#if 0
#include <hipify/cycle.h>
#endif
taken __LINE__
#else
other __LINE__
#include <hipify/maybe.h>
#endif
after __LINE__ __FILE__
  #  include <hipify/always.h>
#include <hipify/base.h>
/*
#include <hipify/base.h>
*/
#include <hipify/repeated.h>
#include <hipify/repeated.h>
last __LINE__
"""


def preprocess(text, *flags):
    command = ["gcc", "-E", "-P", *flags, "-xc", "-"]
    output = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout.decode()
    return [line.strip() for line in output.splitlines() if line.strip() and not line.startswith("#pragma")]


@pytest.mark.parametrize("flags", [[], ["-DWANTED"]])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_same_tokens_and_line_numbers_as_with_includes(tmp_path, flags, newline):
    (tmp_path / "hipify").mkdir()
    for name, data in SHIMS.items():
        (tmp_path / name).write_bytes(data)
    prologue = "#ifdef WANTED\n#include <hipify/repeated.h>\n#endif\n"
    inlined = inlining.Inliner((prologue + SOURCE).replace("\n", newline), SHIMS).run("a.cu", 3)
    expected = preprocess(f'{prologue}#line 1 "a.cu"\n{SOURCE}', f"-I{tmp_path}", *flags)
    assert preprocess(inlined, *flags) == expected
    assert inlined.count("\n") == inlined.count(newline)


def test_a_shim_that_is_sure_to_have_been_read_is_not_repeated():
    text = "#include <hipify/always.h>\n#if A\n#include <hipify/maybe.h>\n#endif\n#include <hipify/base.h>\n"
    assert inlining.Inliner(text, SHIMS).run(None, 0).count("#define BASE_H") == 1
