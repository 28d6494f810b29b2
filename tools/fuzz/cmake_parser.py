"""Fuzz the CMake and Makefile translators."""

import sys

import atheris

with atheris.instrument_imports(include=["hipify_py"]):
    from hipify_py.buildfiles import cmake, make  # noqa: F401
    from tools.fuzz.build_file_properties import WORDS, check


def run_one(data: bytes) -> None:
    # Each high byte stands for a word, so that short inputs reach the deep rules.
    text = b"".join(WORDS[byte % len(WORDS)].encode() if byte > 127 else bytes([byte]) for byte in data)
    for path in ("CMakeLists.txt", "Makefile"):
        check(text, path)
        check(data, path)


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_one)
    atheris.Fuzz()
