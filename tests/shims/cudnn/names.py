import re

from hipify_py.catalogue import load_catalogue


def implemented_names():
    """The functions and constants that the catalogue promises of the shim."""
    entries = [entry for entry in load_catalogue().names() if entry.library == "cudnn"]
    names = [entry.name for entry in entries if entry.kind != "unsupported"]
    return [name for name in names if not re.search("(_t|Struct|Context|_H_)$", name)]
