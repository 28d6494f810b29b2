"""The process behind the `hipify-py` command."""

import atexit
import gc


def run() -> None:
    # A run makes few cycles, and searching for them while modules load and unload is slow.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from hipify_py.cli import main

    main(prog_name="hipify-py")


if __name__ == "__main__":
    run()
