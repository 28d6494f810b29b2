"""Compares a program's output with its recording, line by line."""

import re
from itertools import zip_longest

_TOLERANCE = re.compile(r".* \(within (\S+)\)")


def differences(printed: list[str], recorded: list[str]) -> list[str]:
    pairs = zip_longest(printed, recorded, fillvalue="(nothing)")
    return [f"printed  {ours}\nrecorded {theirs}" for ours, theirs in pairs if not _agree(ours, theirs)]


def _agree(printed: str, recorded: str) -> bool:
    """`label (within T): numbers` allows each an error of T times the largest. Other lines are exact."""
    label, _, numbers = recorded.rpartition(":")
    tolerance = _TOLERANCE.fullmatch(label)
    if not tolerance or not printed.startswith(f"{label}:"):
        return printed == recorded
    expected = [float(word) for word in numbers.split()]
    found = [float(word) for word in printed.removeprefix(f"{label}:").split()]
    allowed = float(tolerance[1]) * max(map(abs, expected))
    return len(found) == len(expected) and all(
        abs(ours - theirs) <= allowed for ours, theirs in zip(found, expected, strict=True)
    )
