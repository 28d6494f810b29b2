"""The files of `hipify-shims/`."""

import contextlib
import os
from collections.abc import Collection, Iterable, Mapping

from hipify_py.catalogue.hidden_names import HIDING_SHIM, listed_in
from hipify_py.catalogue.shim_choice import Usage, chosen_shims, is_cut_from_shipped
from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file, sha256
from hipify_py.tree.manifest import Record
from hipify_py.tree.products import PLAIN_MODE, Product


def shim_products(
    usages: Collection[Usage], paths: Iterable[str], settings: Settings
) -> Mapping[str, Product]:
    """By output path. `paths` are the tree's other files."""
    return {
        output: Product(Record(None, output, None, sha256(content)), content, PLAIN_MODE)
        for name, content in chosen_shims(usages, paths, settings).items()
        for output in [f"{SHIM_FOLDER}/{name}"]
    }


class EarlierShims:
    """The shims that earlier runs left in a tree that has no manifest.

    Nothing says which files use them, so they all stay. They may be replaced by fuller versions.
    """

    def __init__(self, output: str) -> None:
        root = os.path.join(output, SHIM_FOLDER)
        found = {}
        for location in (os.path.join(folder, name) for folder, _, names in os.walk(root) for name in names):
            with contextlib.suppress(OSError):
                found[os.path.relpath(location, root)] = read_plain_file(location)
        found = {name: data for name, data in found.items() if is_cut_from_shipped(name, data)}
        self.hashes = {f"{SHIM_FOLDER}/{name}": sha256(data) for name, data in found.items()}
        self.usage = Usage(tuple(found), macros=tuple(listed_in(found.get(HIDING_SHIM, b""))))
