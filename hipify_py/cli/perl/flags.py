"""Read flags as Perl's Getopt::Long does: one dash or two, any case, and any unambiguous start of a name."""

import re
from collections.abc import Iterable, Iterator, Mapping

from hipify_py.core.errors import HipifyError

UNSUPPORTED = {
    "roc": "hipify-py targets the hip libraries, which run on the roc ones",
    "miopen": "cuDNN calls keep their names, and a shim runs them on MIOpen",
}

_FLAG = re.compile(r"--?([^=]+)(=.*)?", re.DOTALL)


def spelled_out(arguments: Iterable[str], takes_value: Mapping[str, bool]) -> Iterator[str]:
    """`arguments` with each flag as `--name` or `--name=value`."""
    rest = iter(arguments)
    for argument in rest:
        flag = _FLAG.fullmatch(argument)
        if argument == "--":
            yield from (argument, *rest)
        elif not flag:
            yield argument
        else:
            name = _full_name(flag[1].lower(), argument.partition("=")[0], takes_value)
            value = next(rest, None) if takes_value[name] and not flag[2] else None
            yield f"--{name}{flag[2] or ''}" if value is None else f"--{name}={value}"


def _full_name(start: str, as_given: str, known: Iterable[str]) -> str:
    names = [name for name in (*known, *UNSUPPORTED) if name.startswith(start)]
    if start in names:
        names = [start]
    if not names:
        raise HipifyError(f"{as_given} is not supported; `hipify-py perl -help` lists the flags that are")
    if len(names) > 1:
        raise HipifyError(f"{as_given} is ambiguous: it could be {' or '.join('-' + name for name in names)}")
    if names[0] in UNSUPPORTED:
        raise HipifyError(f"-{names[0]} is not supported: {UNSUPPORTED[names[0]]}. Leave it out")
    return names[0]
