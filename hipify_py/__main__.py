"""The process behind the `hipify-py` command."""

import atexit
import contextlib
import gc
import os
import sys

_BAD_ENVIRONMENT = 2


def run() -> None:
    # A run makes few cycles, and searching for them while modules load and unload is slow.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from hipify_py.cli import main

    _reopen_closed_streams()
    try:
        main(prog_name="hipify-py")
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
    if isinstance(error, RuntimeError) and str(error).startswith("Symlink loop"):
        return str(error)
    return f"hipify-py failed with {error!r}. Please report this; PYTHONDEVMODE=1 shows where it happened."


if __name__ == "__main__":
    run()
