"""The little that translating one file has to know about the others."""

from typing import NamedTuple


class TreeFacts(NamedTuple):
    whole_tree: bool = False
    """False for a file on its own, whose path says nothing of where the tree ends."""
    own_headers: tuple[str, ...] = ()
    """Paths of the project's files that are named like a CUDA header."""
    device_selectors: tuple[str, ...] = ()
    """Names that carry IREE's device name from one file to another."""
