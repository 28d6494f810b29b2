"""The one exception that the public API raises."""


class HipifyError(Exception):
    """Bad usage, settings or environment. The message says what to do; the command line exits with 2."""
