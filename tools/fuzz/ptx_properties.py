"""What must hold for any `asm` statement. The fuzzer and the tests both check it."""

import tree_sitter
import tree_sitter_cuda

from hipify_py import Settings, translate_source

_SETTINGS = Settings(one_off=True)
_OPERANDS = '"=r"(a), "+l"(b), "=f"(c) : "r"(d), "h"(e), "d"(f), "n"(4) : "memory"'
_PARSER = tree_sitter.Parser(tree_sitter.Language(tree_sitter_cuda.language()))


def check_template(template: str) -> None:
    """PTX of any kind becomes well-formed C++, or gets an error."""
    literal = template.replace("\\", "\\\\").replace('"', '\\"').replace("\n", '\\n"\n"').replace("\r", "\\r")
    output, has_error = _translated(
        f'__device__ void f() {{ asm("mov.b32 %0, 0; {literal}" : {_OPERANDS}); }}\n'
    )
    if b"hipify_ptx::run(" in output and not has_error:
        assert not _PARSER.parse(output).root_node.has_error, output
        assert output.count(b'"') == 0, output


def check_statement(text: str) -> None:
    """Whatever follows the keyword, nothing crashes."""
    _translated(f"__global__ void f() {{ asm{text}\n}}\n")


def _translated(source: str) -> tuple[bytes, bool]:
    data = source.encode("latin-1").replace(b"\0", b" ")
    translation = translate_source(data, "unit.cuh", _SETTINGS)
    body = translation.output[translation.output.index(data[:10]) :]
    assert body.count(b"\n") == data.count(b"\n"), "the lines moved"
    has_error = any(finding.severity == "error" for finding in translation.findings)
    assert has_error or b"UNTRANSLATED_PTX" in data or b"UNTRANSLATED_PTX" not in body, "no finding"
    return body, has_error
