"""The limits that keep the time for any input in proportion to its size."""

MAX_NESTING = 1000
MAX_PASSES = 2000
"""How many times over the rules may read a file."""
