"""The one exception that the trainer raises on purpose."""


class TrainerError(Exception):
    """A fault in the input or the environment. The message is complete without a traceback."""
