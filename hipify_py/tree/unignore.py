"""Make git see the outputs. A pattern such as `*.hip` or `lib/` would keep them out of the commit."""

import contextlib
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection

from hipify_py.tree.content import EMPTY_SHA256
from hipify_py.tree.destination import ADDED_TO_GITIGNORE, GITIGNORE, Destination, Present
from hipify_py.tree.git import GitError, Listing, Rule, ignoring_rules, repository_top
from hipify_py.tree.layout import is_inside
from hipify_py.tree.patterns import as_pattern
from hipify_py.tree.products import PLAIN_MODE

_CONFLICT_MARKER = re.compile(rb"(?m)^[<=>|]{7}(?: .*)?\r?\n")


def unignore(source: str, destination: Destination, outputs: Collection[str]) -> None:
    """Adds `!` patterns to the .gitignore files of the output, unless it is not meant to be committed.

    The source has to be in the same repository, so that git has seen each file that is mirrored.
    """
    top = repository_top(destination.root)
    if not top or top != repository_top(source):
        return
    if GITIGNORE not in outputs:
        _join_both_sides(destination)
    prefix = os.path.relpath(os.path.realpath(destination.root), top)
    with contextlib.suppress(GitError):  # Listing the source has reported it.
        hidden = {path for path in outputs if "\n" not in path} - Listing(destination.root).files
        both_folders = {prefix, os.path.relpath(os.path.realpath(source), top)} - {"."}
        if hidden and not ignoring_rules(top, both_folders):
            folders = {path[: slash.start()] for path in hidden for slash in re.finditer("/", path)}
            _uncover(sorted(hidden | folders), destination, prefix, outputs)


def _join_both_sides(destination: Destination) -> None:
    """Two branches that each add a line to the .gitignore conflict, and the lines of both are needed."""
    with contextlib.suppress(IsADirectoryError):
        present = destination.look(GITIGNORE)
        if present and isinstance(present.content, bytes) and ADDED_TO_GITIGNORE.strip() in present.content:
            joined, markers = _CONFLICT_MARKER.subn(b"", present.content)
            if markers:
                destination.write(GITIGNORE, joined, EMPTY_SHA256, present.mode)


def _uncover(paths: list[str], destination: Destination, prefix: str, outputs: Collection[str]) -> None:
    """git does not look inside an ignored folder, so each round may find more that is ignored."""
    done: set[tuple[str, str]] = set()
    while ignored := ignoring_rules(destination.root, paths):
        exceptions = {
            (_answering_file(rule, prefix), path)
            for path, rule in ignored.items()
            if posixpath.dirname(path) not in ignored and not _is_meant(rule, prefix)
        }
        if exceptions <= done:
            break
        _add(destination, exceptions - done, outputs)
        done |= exceptions


def _is_meant(rule: Rule, prefix: str) -> bool:
    """Whether the pattern was written about the output, as `hip/*` and `hipify-shims/` are."""
    if is_inside(rule.origin, prefix):
        return False
    names_ours = "hipify-shims" in rule.pattern or "hipify-manifest" in rule.pattern
    return names_ours or posixpath.basename(prefix) in rule.pattern.split("/")


def _answering_file(rule: Rule, prefix: str) -> str:
    """The innermost .gitignore wins, so a pattern from outside the output is answered at its top."""
    return rule.origin.removeprefix(prefix + "/") if is_inside(rule.origin, prefix) else GITIGNORE


def _add(destination: Destination, exceptions: set[tuple[str, str]], outputs: Collection[str]) -> None:
    lines = defaultdict(list)
    for file, path in sorted(exceptions):
        below = posixpath.relpath(path, posixpath.dirname(file) or ".")
        lines[file].append(os.fsencode(f"!{as_pattern(below)}\n"))
    for file, added in lines.items():
        present = destination.look(file) or Present(EMPTY_SHA256, PLAIN_MODE, b"")
        # One that somebody put there is theirs, and says what they want.
        if isinstance(present.content, bytes) and (file in outputs or present.sha256 == EMPTY_SHA256):
            has_heading = ADDED_TO_GITIGNORE.strip() in present.content
            content = present.content + (b"" if has_heading else ADDED_TO_GITIGNORE) + b"".join(added)
            destination.write(file, content, present.sha256, present.mode)
