"""The `hipify-py` command. Its subcommands are in `commands/`."""

from importlib import import_module
from typing import Any

import click

from hipify_py.core.errors import HipifyError
from hipify_py.core.version import __version__

_COMMANDS = (
    "translate",
    "check",
    "build",
    "verify",
    "emulate",
    "init",
    "report",
    "explain",
    "doctor",
    "perl",
)
_INTERRUPTED = 130


class _Refusal(click.ClickException):
    exit_code = 2


class _LazyGroup(click.Group):
    """Imports only the command that runs, since start-up is most of a small job's time."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HipifyError as error:
            raise _Refusal(str(error)) from error
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group("hipify-py", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hipify-py")
def main() -> None:
    """Translate a CUDA source tree to HIP, build it for AMD GPUs, and keep the two in step.

    The exit status is 0 when done, 1 for drift or an error finding, and 2 for bad usage, settings or
    environment.
    """
