"""Find nvcc's options in a CMake command: in lists, strings and generator expressions."""

import re

from hipify_py.buildfiles.cmake_parser import Argument, Command
from hipify_py.buildfiles.editing import Draft, Word
from hipify_py.buildfiles.nvcc_options import find_changes, takes_value

_WORD = re.compile(
    r"""
      \$<\w*+:? | SHELL: | (?<=>): | \\\r?\n
    | (?P<word> (?: \\"[^"]*?\\" | "[^"]*+" | '[^']*+' | \$\{[^}$]*+\}
                  | \$(?!<) | \\[^\r\n] | [^\s;>$\\] )++ )
    """,
    re.VERBOSE | re.ASCII,
)
_NVCC_CONTEXT = re.compile(r"(?i)cuda|nvcc|\bcu_?flags")
_NVCC = re.compile(r"CMAKE_CUDA_COMPILER\}|NVCC_EXECUTABLE\}|(?:^|/)nvcc$")
_FOR_NVCC = re.compile(r"COMPILE_LANG\w*:[\w,]{0,40}CUDA|CUDA_COMPILER_ID")
_STRING_OF_FLAGS = re.compile(r"CMAKE_\w+_FLAGS|COMPILE_FLAGS|LINK_FLAGS")
_RUNNERS = frozenset({"add_custom_command", "add_custom_target", "execute_process"})
# In these an argument can be taken away without shifting the meaning of the others.
_LISTS = _RUNNERS | {
    "add_compile_options",
    "add_definitions",
    "add_link_options",
    "cuda_add_executable",
    "cuda_add_library",
    "link_libraries",
    "list",
    "set",
    "target_compile_options",
    "target_link_libraries",
    "target_link_options",
}


def translate_options(draft: Draft, command: Command, arguments: list[Argument]) -> None:
    if not any("-" in argument.text for argument in arguments):
        return
    for part in _command_lines(arguments) if command.name in _RUNNERS else [arguments]:
        words, owners = _words(draft.text, part)
        in_string = command.name == "string" or any(_STRING_OF_FLAGS.fullmatch(a.text) for a in part)
        for change in find_changes([word.text for word in words], for_nvcc=_is_for_nvcc(command, part)):
            last = change.first + change.length - 1
            if change.words is not None and command.name not in _LISTS:
                for index in range(change.first, last + (not change.words)):
                    if owners[index].form == "unquoted" and owners[index].text == words[index].text:
                        draft.replace(words[index].start, words[index].end, '""')
            owner = owners[last]
            spaced = in_string or owner.text.startswith("SHELL:") or _has_spaced_words(owner, words[last])
            draft.apply(change, words, " " if spaced and owner.form != "unquoted" else ";")


def _command_lines(arguments: list[Argument]) -> list[list[Argument]]:
    lines: list[list[Argument]] = [[]]
    for argument in arguments:
        if argument.text in ("COMMAND", "&&"):
            lines.append([])
        lines[-1].append(argument)
    return lines


def _is_for_nvcc(command: Command, arguments: list[Argument]) -> bool:
    if command.name in _RUNNERS:
        return any(_NVCC.search(argument.text) for argument in arguments)
    if command.name in ("set", "list", "string"):
        variable = arguments[:1] if command.name == "set" else arguments[1:2]
        if any(_NVCC_CONTEXT.search(argument.text) for argument in variable):
            return True
    return command.name.startswith("cuda_") or any(_FOR_NVCC.search(argument.text) for argument in arguments)


def _words(text: str, arguments: list[Argument]) -> tuple[list[Word], list[Argument]]:
    words: list[Word] = []
    owners: list[Argument] = []
    for argument in arguments:
        is_value = words and takes_value(words[-1].text) and "$<" not in argument.text
        if is_value and ";" not in argument.text:
            found = [Word(argument.start, argument.end, argument.text)]
        else:
            matches = _WORD.finditer(text, argument.start, argument.end)
            found = [Word(*match.span(), match[0]) for match in matches if match["word"]]
        words += found
        owners += [argument] * len(found)
    return words, owners


def _has_spaced_words(argument: Argument, word: Word) -> bool:
    start, end = word.start - argument.start, word.end - argument.start
    return argument.text.rfind(" ", 0, start) >= 0 or argument.text.find(" ", end) >= 0
