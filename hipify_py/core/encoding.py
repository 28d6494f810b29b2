"""Bytes to text and back, losing nothing.

Rules see a file one character a byte, so offsets are byte offsets and any ASCII-based encoding survives.
Only a byte-order mark makes a file count as UTF-16 or UTF-32.
"""

import codecs
from typing import NamedTuple

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, None),
)


class Decoded(NamedTuple):
    """A file's text without its byte-order mark. A wide encoding is held as UTF-8."""

    text: str
    mark: bytes
    wide_codec: str | None

    def encode(self, text: str) -> bytes:
        data = text.encode("latin-1")
        if self.wide_codec:
            data = data.decode("utf-8", "surrogatepass").encode(self.wide_codec, "surrogatepass")
        return self.mark + data


def decode(data: bytes) -> Decoded | None:
    """None means that `data` is not text, or is wide and has no mark."""
    mark, codec = _mark_of(data)
    data = data[len(mark) :]
    if codec:
        try:
            data = data.decode(codec, "surrogatepass").encode("utf-8", "surrogatepass")
        except UnicodeError:
            return None
    return None if b"\0" in data else Decoded(data.decode("latin-1"), mark, codec)


def decode_document(data: bytes) -> str:
    """Real text for a settings or ignore file. Bytes that are not UTF-8 stay, as they do in file names."""
    mark, codec = _mark_of(data)
    text = data[len(mark) :].decode(codec or "utf-8", "replace" if codec else "surrogateescape")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _mark_of(data: bytes) -> tuple[bytes, str | None]:
    return next(((mark, codec) for mark, codec in _MARKS if data.startswith(mark)), (b"", None))
