"""The toolkit's bin2c, with which builds put a code object into a program."""

import argparse
import struct
from collections.abc import Sequence
from pathlib import Path

_FORMATS = {"char": "B", "short": "H", "int": "I", "longlong": "Q"}
_VALUES_IN_A_LINE = 16


def as_c_array(arguments: Sequence[str]) -> str:
    parser = argparse.ArgumentParser("bin2c")
    parser.add_argument("-n", "--name", default="imageBytes")
    parser.add_argument("-t", "--type", choices=_FORMATS, default="char")
    parser.add_argument("-p", "--padd", default="", help="bytes to add at the end, with commas between them")
    parser.add_argument("-c", "--const", action="store_true")
    parser.add_argument("-st", "--static", action="store_true")
    parser.add_argument("-l", "--length", action="store_true")
    parser.add_argument("files", nargs="+", type=Path)
    asked = parser.parse_args(arguments)

    data = b"".join(path.read_bytes() for path in asked.files)
    data += bytes(int(byte, 0) for byte in asked.padd.split(",") if byte)
    whole = data + bytes(-len(data) % struct.calcsize(_FORMATS[asked.type]))
    values = [f"{value:#04x}," for (value,) in struct.iter_unpack(_FORMATS[asked.type], whole)]
    qualifiers = "static " * asked.static + "const " * asked.const
    element = asked.type.replace("longlong", "long long")
    lines = [
        '#ifdef __cplusplus\nextern "C" {\n#endif',
        f"{qualifiers}unsigned {element} {asked.name}[] __attribute__((aligned(8))) = {{",
        *("".join(values[at : at + _VALUES_IN_A_LINE]) for at in range(0, len(values), _VALUES_IN_A_LINE)),
        "};",
        *[f"{qualifiers}unsigned int {asked.name}Length = {len(data)};"] * asked.length,
        "#ifdef __cplusplus\n}\n#endif",
    ]
    return "\n".join(lines)
