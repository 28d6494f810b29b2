"""Fuzz the scanner and the rules."""

import sys

import atheris

with atheris.instrument_imports(include=["hipify_py"]):
    from hipify_py import Settings, translate_source
    from tools.fuzz.source_properties import CUDA, NOISE, check_scan, check_translation

    translate_source(b"cudaFree", settings=Settings())  # Loads the rules, so that they are instrumented.

WORDS = NOISE + CUDA


def run_one(data: bytes) -> None:
    # Each high byte stands for a word, so that short inputs reach the deep rules.
    text = "".join(WORDS[(byte - 128) % len(WORDS)] if byte > 127 else chr(byte) for byte in data[1:])
    choice = sum(data[:1])
    check_scan(text)
    check_translation(text, "a.cu" if choice & 1 else "a.h", one_off=bool(choice & 2))


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_one)
    atheris.Fuzz()
