"""Put the stand-in toolkit in place of the paths to CUDA that a build has written out."""

import os
import re
from pathlib import Path

_LARGEST_SCRIPT = 4 << 20
_TOOLKIT_FOLDER = re.compile(
    r"(?:(?<=-[IL])|(?<=-isystem)|(?<=:-)|(?<![\w./)}-]))/(?:usr/local|opt|usr/lib)/cuda"
    r"(?:-(?:[\d.]*\d|\$[({]\w+[)}]|\$\w+))?(?![\w.$-])"
)
# A test for Debian's nvcc must not succeed, since the build would conclude that the toolkit is in /usr.
_DEBIANS_NVCC = re.compile(
    r"(?im)^((?:(?!wildcard|\bif\b|\btest\b).){0,200}?(?<![\w./)}-]))/usr(?=/bin/nvcc\b)"
)


def with_toolkit(toolkit: Path | None, text: str) -> str:
    """`text` with `toolkit` in place of the folders where CUDA is usually installed."""
    if toolkit is None:
        return text
    if "/usr/bin/nvcc" in text:
        text = _DEBIANS_NVCC.sub(lambda found: f"{found[1]}{toolkit}", text)
    return _TOOLKIT_FOLDER.sub(lambda _: str(toolkit), text) if "/cuda" in text else text


def put_toolkit_in(toolkit: Path, path: Path) -> None:
    if path.stat().st_size <= _LARGEST_SCRIPT and b"\0" not in (data := path.read_bytes()):
        changed = os.fsencode(with_toolkit(toolkit, os.fsdecode(data)))
        if changed != data:
            mode = path.stat().st_mode
            path.unlink()
            path.write_bytes(changed)
            path.chmod(mode)
