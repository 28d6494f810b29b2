"""The names whose macros `hipify/begin.h` sets aside, so that they cannot change a shim or AMD's headers."""

import re
import textwrap
from collections.abc import Iterable
from functools import cache

from hipify_py.catalogue.shimset import shipped_shim

HIDING_SHIM = "hipify/hide_macros.h"

_ROW_WIDTH = 86
_TEXT = """\
/* Generated. Sets these names' macros aside for <hipify/begin.h>, and lets <hipify/end.h> bring them back.
 * clang's stack grows with each _Pragma until it meets a token, so each row ends with a declaration. */
#undef HIPIFY_HIDDEN
#define HIPIFY_HIDDEN(H){forwards}
#undef HIPIFY_HIDDEN_BACKWARDS
#define HIPIFY_HIDDEN_BACKWARDS(H){backwards}
HIPIFY_HIDDEN(HIPIFY_PUSH_MACRO)
{undefined}"""


@cache
def ordinary_names() -> frozenset[str]:
    """All that the shims and AMD's headers use. `python -m tools.hidden_macros` lists them."""
    return listed_in(shipped_shim(HIDING_SHIM) or b"")


def listed_in(shim: bytes) -> frozenset[str]:
    return frozenset(re.findall(r"#undef (?!HIPIFY_)(\w+)", shim.decode("latin-1")))


def hiding_shim(names: Iterable[str]) -> bytes:
    ordered = sorted(names)
    undefined = "".join(f"#undef {name}\n" for name in ordered)
    # gcc searches the saved macros from the last, so it is quickest to bring them back in reverse.
    return _TEXT.format(forwards=_rows(ordered), backwards=_rows(ordered[::-1]), undefined=undefined).encode()


def _rows(names: list[str]) -> str:
    rows = textwrap.wrap(" ".join(f'H("{name}")' for name in names), _ROW_WIDTH, break_on_hyphens=False)
    return "".join(f" \\\n  {row} struct hipify_row;" for row in rows)
