"""Read the tables that lie beside this file."""

import os


def read_table(name: str) -> list[list[str]]:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as table:
        return [line.split("\t") for line in table.read().splitlines() if line and line[0] != "#"]
