"""What holds for any one file: its bytes, its lines and its limits."""

import pytest

from hipify_py import translate_source

SOURCE = "// {note}\n#define FREE(p) \\\n  cudaFree(p)\nint f(void *p) {{ return cudaFree(p); }}"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("codec", "note"),
    [
        ("utf-8", "größe"),
        ("utf-8-sig", "größe"),
        ("latin-1", "größe"),
        ("shift_jis", "表示する"),
        ("gbk", "内存"),
        ("utf-16", "größe"),
    ],
)
def test_encodings_and_line_endings_survive(codec, note, ending):
    text = SOURCE.format(note=note).replace("\n", ending)
    output = translate_source(text.encode(codec), "a.c").output.decode(codec)
    prologue, marker, body = output.partition(f'#line 1 "a.c"{ending}')
    assert body == text.replace("cudaFree", "hipFree")
    assert marker
    assert prologue.startswith("/* Generated")
    assert prologue.endswith(f"*/{ending}")


def test_mixed_endings_survive():
    output = translate_source(b"a\r\ncudaFree\nb\r\n\ncudaFree", "a.c").output
    assert output.endswith(b"a\r\nhipFree\nb\r\n\nhipFree")


def test_a_shift_jis_character_that_ends_in_a_backslash_is_reported():
    translation = translate_source('// 性能\nint x;\nputs("表");'.encode("shift_jis"), "a.c")
    assert [(finding.line, finding.code) for finding in translation.findings] == [(1, "HP004"), (3, "HP004")]


def test_a_wide_file_with_no_mark_gets_a_message():
    [finding] = translate_source("cudaFree(p);".encode("utf-16-be"), "a.c").findings
    assert "no byte-order mark" in finding.message


def test_file_name_stays_text_in_the_line_marker():
    output = translate_source(b"", 'a "b"\\\n#error.cu').output
    assert output.endswith(b'#line 1 "a \\042b\\042\\134\\012#error.cu"\n')


def test_binary_file_is_copied_with_a_warning():
    data = bytes(range(256)) + b" cudaFree"
    translation = translate_source(data, "a.cu")
    assert (translation.output, translation.findings[0].code) == (data, "HP002")


@pytest.mark.parametrize("opening", ["/*", 'R"x(', '"', "//"])
def test_unterminated_text_is_kept(opening):
    source = f"cudaFree; {opening} cudaFree".encode()
    assert translate_source(source, "a.c").output.endswith(source.replace(b"cuda", b"hip", 1))


def test_split_names_may_hold_a_dollar_sign():
    source = b"int warpSize\\\nwarpSize$warpSize\\\nwarpSize;"
    assert b"hipify_warpSize" not in translate_source(source, "a.c").output


@pytest.mark.parametrize(
    "text",
    [
        "__launch_bounds__" + "(" * 100_000 + ")" * 100_000,
        "#if A\n" * 1001 + "__CUDA_ARCH__\n" + "#endif\n" * 1001,
        ("__launch_bounds__(1," * 900 + ")" * 900) * 9,
    ],
    ids=["parentheses", "conditionals", "many nested calls"],
)
def test_nesting_past_a_limit_is_refused(text):
    translation = translate_source(text.encode(), "a.cu")
    assert (translation.output, translation.findings[0].code) == (text.encode(), "HP003")
