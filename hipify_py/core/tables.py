"""Read the tables that ship with the package."""

import csv
import os


def read_table(path: str | os.PathLike[str]) -> list[list[str]]:
    """The rows of a tab-separated file, less blank lines and those that start with `#`."""
    with open(path, encoding="utf-8", newline="") as table:
        rows = csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row for row in rows if row and not row[0].startswith("#")]
