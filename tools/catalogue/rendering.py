"""The generated shims and docs/api-coverage.md."""

import textwrap
from collections import Counter
from pathlib import Path

import jinja2

from tools.catalogue.libraries import LIBRARIES, Library
from tools.catalogue.releases import NEEDS_NEWER, Merged
from tools.catalogue.rows import read_rows

_KINDS = ("same", "rename", "adapt", "differs", "unsupported")


def _wrapped(head: str, items: tuple[str, ...], tail: str) -> str:
    """A parameter or argument list, broken only between its items."""
    text = head + ", ".join(item.replace(" ", "\0") for item in items) + tail
    indent = " " * (len(head) - len(head.lstrip()) + 8)
    return textwrap.fill(text, 110, subsequent_indent=indent, break_long_words=False).replace("\0", " ")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_TEMPLATES.globals["wrapped"] = _wrapped


def render_shim(library: Library, merged: Merged) -> str:
    return _TEMPLATES.get_template("shim.h.j2").render(library=library, merged=merged)


def render_coverage() -> str:
    """Needs only the committed catalogue."""
    rows = sorted((read_rows("generated") | read_rows("reviewed")).values())
    counts = Counter((row.library, row.kind) for row in rows)
    titles = {name: library.title for name, library in LIBRARIES.items()}
    titles |= {row.library: row.library for row in rows if row.library not in titles}
    return _TEMPLATES.get_template("api-coverage.md.j2").render(
        kinds=_KINDS,
        libraries=[(title, [counts[name, kind] for kind in _KINDS]) for name, title in titles.items()],
        totals=[sum(row.kind == kind for row in rows) for kind in _KINDS],
        warned=[row for row in rows if row.kind == "differs"],
        noted=[row for row in rows if row.kind == "rename" and row.note not in ("-", NEEDS_NEWER)],
        newer=[row.name for row in rows if NEEDS_NEWER in row.note],
        headers=[row for row in sorted(read_rows("headers").values()) if row.kind == "unsupported"],
    )
