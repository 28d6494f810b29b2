"""Write a dependency file in nvcc's layout, which CMake's FindCUDA reads line by line."""

import re

_WORD = re.compile(r"(?:\\[^\n]|[^\s\\])+")
ANY_TARGET = "target"


def dependency_rule(from_compiler: str, target: str, *, with_empty_rules: bool) -> str:
    """`from_compiler` is a rule for `ANY_TARGET`, as gcc and clang write one."""
    files = list(dict.fromkeys(_WORD.findall(from_compiler.removeprefix(f"{ANY_TARGET}:"))))
    rule = f"{target} : " + " \\\n    ".join(files) + "\n"
    return rule + "".join(f"\n{file}:\n" for file in files[1:] if with_empty_rules)
