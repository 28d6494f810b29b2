"""`-print-stats`, laid out as hipify-perl does it, since scripts read it."""

from collections import Counter
from collections.abc import Sequence

from hipify_py.cli.formats.text import harmless
from hipify_py.cli.perl.conversion import Conversion


def render_statistics(name: str, conversions: Sequence[Conversion]) -> str:
    renamed: Counter[tuple[str, str]] = Counter()
    for conversion in conversions:
        renamed.update(conversion.renamed)
    lines = [
        "",
        f"[HIPIFY] info: file '{harmless(name)}' statistics:",
        f"  CONVERTED refs count: {renamed.total()}",
        f"  TOTAL lines of code: {sum(conversion.lines for conversion in conversions)}",
        f"  WARNINGS: {sum(len(conversion.findings) for conversion in conversions)}",
        "[HIPIFY] info: CONVERTED refs by names:",
        *(f"  {old} => {new}: {uses}" for (old, new), uses in sorted(renamed.items())),
    ]
    return "\n".join(lines) + "\n"
