import pytest
from hypothesis import example, given, settings, strategies

from hipify_py import translate_source
from tests.buildfiles import test_cmake, test_make
from tools.fuzz.build_file_properties import WORDS, check

PATHS = ("CMakeLists.txt", "Makefile")


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(strategies.lists(strategies.sampled_from(WORDS), max_size=12))
@example(["-gencode", "\n", "\\\n"])
@example(["list(APPEND ", "CMAKE_CUDA_ARCHITECTURES", " ", "set(", ";", ")", ")"])
def test_properties_hold_for_any_words(words):
    for path in PATHS:
        check("".join(words).encode(), path)
        check(f"set(CUDA_FLAGS {''.join(words)})\n".encode(), path)


@pytest.mark.parametrize(
    ("path", "cases"), [("CMakeLists.txt", test_cmake.CHANGES), ("Makefile", test_make.CHANGES)]
)
def test_windows_files_get_the_same_translation(path, cases):
    def as_windows(data):
        return b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")

    for before, _ in cases.values():
        data = before.encode() + b"\n# caf\xe9\n"
        check(data, path)
        assert translate_source(as_windows(data), path).output == as_windows(
            translate_source(data, path).output
        )


@pytest.mark.parametrize(
    ("path", "opener", "closer"),
    [("CMakeLists.txt", "(", ")"), ("CMakeLists.txt", "$<", ">"), ("Makefile", "$(", ")")],
)
def test_deep_nesting_needs_no_stack(path, opener, closer):
    nest = opener * 20_000 + closer * 20_000
    assert translate_source(f"set(CUDA_FLAGS -g {nest} a.cu)".encode(), path).output.endswith(b" a.hip)")


def test_each_of_nvidias_tools_is_reported_once():
    text = b"a:\n\tnvcc a.cu\n\tcuobjdump a\n\tcuobjdump b\n\tncu a\n"
    assert [finding.line for finding in translate_source(text, "Makefile").findings] == [3, 5]
