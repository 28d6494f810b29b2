"""Loads the C extension, and turns its failures into TrainerError."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from iree_trainer.errors import TrainerError


@contextmanager
def native_errors(context: str) -> Iterator[None]:
    """Reports a failure of the extension as `context: reason`."""
    try:
        yield
    except RuntimeError as error:
        reason = " ".join(str(error).split())
        raise TrainerError(f"{context}: {reason}") from error


def require_extension() -> None:
    try:
        import_module("iree_trainer._native")
    except ModuleNotFoundError as error:
        raise TrainerError(
            "this copy of iree_trainer is not built; run build-hip.py and put build/<arch> on PYTHONPATH"
        ) from error
    except ImportError as error:
        raise TrainerError(f"cannot load the trainer's extension: {error}") from error
