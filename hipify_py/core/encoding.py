"""Bytes to text and back, losing nothing.

Rules see a file one character a byte, so offsets are byte offsets and any ASCII-based encoding survives.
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
    """None means that `data` is not text."""
    mark, codec = next(((mark, codec) for mark, codec in _MARKS if data.startswith(mark)), (b"", None))
    data = data[len(mark) :]
    if not mark and b"\0" in data:
        codec = _unmarked_utf16(data)
    if codec:
        try:
            data = data.decode(codec, "surrogatepass").encode("utf-8", "surrogatepass")
        except UnicodeError:
            return None
    return None if b"\0" in data else Decoded(data.decode("latin-1"), mark, codec)


def _unmarked_utf16(data: bytes) -> str | None:
    for codec, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return codec
    return None


def decode_document(data: bytes) -> str:
    """Real text for a settings or ignore file, however an editor saved it."""
    decoded = decode(data)
    raw = decoded.text.encode("latin-1") if decoded else data
    try:
        text = raw.decode("utf-8")
    except UnicodeError:
        text = raw.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_double_byte(text: str) -> bool:
    """Whether this reads as Shift-JIS or GBK, whose characters may end in the byte of a backslash."""
    if text.isascii():
        return False
    data = text.encode("latin-1")
    return not _decodes(data, "utf-8") and (_decodes(data, "cp932") or _decodes(data, "gbk"))


def _decodes(data: bytes, codec: str) -> bool:
    try:
        data.decode(codec)
    except UnicodeError:
        return False
    return True
