"""The names that the catalogue says a library's shim declares."""

import subprocess

from hipify_py.catalogue import Kind, load_catalogue
from hipify_py.catalogue.shimset import shim_root


def promised_names(library):
    rows = load_catalogue().names()
    return [row.name for row in rows if row.library == library and row.kind != Kind.UNSUPPORTED]


def assert_declared(names, headers, *flags):
    source = "".join(f"#include <{header}>\n" for header in headers) + "namespace used {\n"
    for name in names:
        source += f"using {name};\n" if "::" in name else f"#ifndef {name}\nusing ::{name};\n#endif\n"
    command = ["g++", "-fsyntax-only", f"-I{shim_root()}", *flags, "-xc++", "-"]
    subprocess.run(command, input=source + "}\n", text=True, check=True)
