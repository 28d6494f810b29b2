"""The process behind the `hipify-py` command."""

import atexit
import contextlib
import gc
import os
import sys
from collections.abc import Sequence

_BAD_ENVIRONMENT = 2


def run(arguments: Sequence[str] | None = None) -> None:
    """`arguments` are the process's own unless they are given."""
    # A run makes few cycles, and searching for them while modules load and unload is slow.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from hipify_py.cli import main  # Only now, so that it loads under these settings.

    _reopen_closed_streams()
    try:
        main(arguments, prog_name="hipify-py")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        with contextlib.suppress(OSError):
            print(f"Error: {_described(error)}", file=sys.stderr, flush=True)
        os._exit(_BAD_ENVIRONMENT)  # A normal exit would try again to write what could not be written.


def _reopen_closed_streams() -> None:
    """Python has None for these. Writing output then fails in the usual way, and messages go nowhere."""
    for name, mode, flags in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode))


def _described(error: Exception) -> str:
    try:
        os.getcwd()
    except FileNotFoundError:
        return "the current folder has been removed"
    if isinstance(error, OSError):
        return f"{error.filename or 'cannot read or write'}: {error.strerror or error}"
    if isinstance(error, ModuleNotFoundError):
        return f"{error}. Install hipify-py with pip, which brings what it needs."
    if isinstance(error, RuntimeError) and str(error).startswith("Symlink loop"):
        return str(error)
    return f"hipify-py failed with {error!r}. Please report this; PYTHONDEVMODE=1 shows where it happened."


if __name__ == "__main__":
    run()
