"""The edits that turn an `asm` statement into a call of a lambda. The operands' expressions stay in place."""

import re
from collections.abc import Iterator, Mapping

from hipify_py.core.edits import Edit
from hipify_py.cpp.ptx.lowering import Body
from hipify_py.cpp.ptx.preprocessor import tokens_of
from hipify_py.cpp.ptx.statement import Operand, Statement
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


def rewrite(
    source: Source, statement: Statement, selector: str, bodies: Mapping[str, Body]
) -> Iterator[Edit]:
    """`bodies` has the translation for each value of the `selector`, or the only one if that is empty."""
    template_end = statement.template[1]
    # Reusing the template's line breaks keeps one instruction a line, and a macro's backslashes.
    breaks = iter(_LINE_BREAK.findall(source.text, statement.start, template_end))
    function = ", ".join(_lambda(statement, body, breaks) for body in bodies.values())
    if selector:
        function = (
            f"hipify_ptx::body_at<hipify_ptx::place_among({selector}, {', '.join(bodies)})>({function})"
        )
    yield Edit(statement.start, template_end, f"hipify_ptx::run({function}", covers=True)

    previous = template_end
    for number, operand in enumerate(statement.operands):
        for index, colon in enumerate(_COLON.finditer(source.code, previous, operand.constraint[0])):
            start = colon.start()
            if source.text[start - 1] == " " and not source.text[start - 2].isspace():
                start -= 1
            yield Edit(start, colon.end(), "" if index else ",")
        yield _conversion(source, operand, {body.parameters[number].type.cpp for body in bodies.values()})
        previous = operand.value[1]
    if previous < statement.closing:
        yield Edit(previous, statement.closing, "", covers=True)


def _lambda(statement: Statement, body: Body, breaks: Iterator[str]) -> str:
    parameters = ", ".join(
        f"{register.type.cpp}{'&' * operand.is_output} {register.cpp}"
        for register, operand in zip(body.parameters, statement.operands, strict=True)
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
    return f"[]({parameters}) {{{''.join(next(breaks, ' ') + each for each in statements)} }}"


def _conversion(source: Source, operand: Operand, types: set[str]) -> Edit:
    """What takes the constraint's place. With several `types`, its macros decide."""
    constraint = "".join(tokens_of(source, operand.constraint))
    cpp = (
        min(types)
        if len(types) == 1
        else f"hipify_ptx::HeldAt<hipify_ptx::place_of_constraint({constraint})>"
    )
    text = f"hipify_ptx::output<{cpp}>" if operand.is_output else f"({cpp})"
    return Edit(*operand.constraint, text, covers=True)
