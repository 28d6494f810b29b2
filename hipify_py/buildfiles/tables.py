"""Read the tab-separated tables that lie beside this module."""

import os


def read_rows(name: str) -> list[list[str]]:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as table:
        return [line.split("\t") for line in table.read().splitlines() if line and not line.startswith("#")]
