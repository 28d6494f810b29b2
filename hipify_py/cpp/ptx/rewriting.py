"""The edits that turn an `asm` statement into a call of a lambda. The operands' expressions stay in place."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.cpp.ptx.lowering import Body
from hipify_py.cpp.ptx.statement import Statement
from hipify_py.cpp.syntax.source import Source

_LINE_BREAK = re.compile(r"\\?\r?\n[ \t]*+")
_COLON = re.compile(":")
_BARRIER = "hipify_ptx::keep_order();"
_MARK = "HIPIFY_UNTRANSLATED_PTX"


def mark_untranslated(source: Source, statement: Statement) -> Iterator[Edit]:
    """hipcc refuses PTX's constraints even in a function that nothing calls. The mark defers that."""
    is_marked = source.code.endswith(f"{_MARK}(", 0, statement.start)
    if not is_marked and not statement.has_directive:
        yield Edit(statement.start, statement.start, f"{_MARK}(")
        yield Edit(statement.closing, statement.closing, ")")


def rewrite(source: Source, statement: Statement, body: Body) -> Iterator[Edit]:
    outputs = [operand.constraint[0] in "=+" for operand in statement.operands]
    parameters = ", ".join(
        f"{register.type.cpp}{'&' * is_output} {register.cpp}"
        for register, is_output in zip(body.parameters, outputs, strict=True)
    )
    statements = body.statements
    if not statements:
        # Such a statement exists to hide its operands from the optimiser.
        statements = [
            f"hipify_ptx::hide({register.cpp});"
            for register in body.parameters
            if register.type.name != "s64"
        ]
    if statement.clobbers_memory or (statement.is_volatile and body.touches_memory):
        statements = [f"{_BARRIER} {' '.join(statements[:1])}", *statements[1:], _BARRIER]

    # Reusing the template's line breaks keeps one instruction a line, and a macro's backslashes.
    breaks = iter(_LINE_BREAK.findall(source.text, statement.start, statement.template_end))
    text = "".join(next(breaks, " ") + each for each in statements)
    head = f"hipify_ptx::run([]({parameters}) {{{text} }}"
    yield Edit(statement.start, statement.template_end, head, covers=True)

    previous = statement.template_end
    for operand, register, is_output in zip(statement.operands, body.parameters, outputs, strict=True):
        for index, colon in enumerate(_COLON.finditer(source.code, previous, operand.literal[0])):
            start = colon.start()
            if source.text[start - 1] == " " and not source.text[start - 2].isspace():
                start -= 1
            yield Edit(start, colon.end(), "" if index else ",")
        cpp = register.type.cpp
        yield Edit(*operand.literal, f"hipify_ptx::output<{cpp}>" if is_output else f"({cpp})")
        previous = operand.end
    if previous < statement.closing:
        yield Edit(previous, statement.closing, "", covers=True)
