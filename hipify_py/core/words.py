"""The set of words in a text. On whole files this is several times as fast as a regular expression."""

import string

_KEPT = (string.ascii_letters + string.digits + "_.").encode()
_ONLY_KEPT = bytes(byte if byte in _KEPT else ord(" ") for byte in range(256))


def words_of(text: str) -> set[str]:
    return dotted_words_of(text.replace(".", " "))


def dotted_words_of(text: str) -> set[str]:
    """A dot counts as a letter."""
    return set(text.encode("latin-1").translate(_ONLY_KEPT).decode().split())
