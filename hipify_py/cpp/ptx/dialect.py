"""Tell PTX from the assembly of CPUs and of AMD GPUs."""

import re

_TYPE = r"\.(?:[subf](?:8|16|32|64)|b128|b?f16(?:x2)?|pred)\b"
_START = r"(?:^|[;{}\n])[ \t]*+(?:@!?[%\w]++\s++)?"
# ARM's vector instructions start with v and have PTX's types too, but never three of them.
_PTX = re.compile(
    rf"""{_START}(?:
        (?!v(?!ote))[a-z?][\w?]*+(?:\.[\w:?]++){{0,12}}?[ ]?{_TYPE}
      | v\w++(?:{_TYPE}){{3}}
      | (?:bar|barrier|membar|cp|prefetchu?|griddepcontrol|mbarrier)\.
      | (?:w?g?mma|(?:ld|st|mov)matrix|tcgen05)\.
      | fence\.(?:sc|acq_rel|proxy|cta|gpu|sys|mbarrier_init)\b
      | (?:ld|st|atom|red)\.(?:global|shared|volatile)\b
      | \.(?:reg|pragma)\b
      | (?:trap|exit|brkpt)[ \t]*+;
    )""",
    re.VERBOSE,
)
_AMD = re.compile(rf"{_START}(?:[sv]|ds|buffer|global|flat|image|scratch)_[a-z]|\A\s*+;")
_NEVER_TRANSLATED = re.compile(r"(?<![\w.])(?:wg?mma|tcgen05)\.[\w.:]*+")
_PARTLY_TRANSLATED = re.compile(r"(?:mma|(?:ld|st|mov)matrix)\..*")
_COMMENT = re.compile(r"//[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)


def without_comments(template: str) -> str:
    return _COMMENT.sub(" ", template)


def is_ptx(template: str, in_device_code: bool) -> bool:
    """In device code, all that is not AMD's is PTX. Elsewhere, as in a macro, the text has to show it."""
    text = without_comments(template)
    if _AMD.search(text):
        return False
    # A symbol's name, as in `int f() asm("a.f32")`, ends in no semicolon.
    return in_device_code or (("?" in text or ";" in text) and _PTX.search(text) is not None)


def untranslated_matrix_opcode(template: str, refused_opcode: str) -> str | None:
    opcode = _NEVER_TRANSLATED.search(without_comments(template)) or _PARTLY_TRANSLATED.match(refused_opcode)
    return opcode[0] if opcode else None
