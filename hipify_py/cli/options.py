"""Options and arguments that several commands share."""

from collections.abc import Mapping

import click

from hipify_py.cli.formats import FORMATS

config_option = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False),
    help="The settings file. The default is the nearest hipify-py.toml or pyproject.toml.",
)
output_format_option = click.option(
    "--output-format",
    type=click.Choice(FORMATS),
    default="text",
    show_default=True,
    help="How findings are printed.",
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(min=1), help="How many processes to use. The default suits the work."
)
warp_option = click.option(
    "--warp",
    type=click.Choice(["cuda", "native"]),
    help="cuda: a warp is 32 lanes on every GPU (the default). native: it is the hardware's wave.",
)
quiet_option = click.option("-q", "--quiet", is_flag=True, help="Print errors alone.")


def refuse_unused(reason: str, flags: Mapping[str, object]) -> None:
    """`flags` has the value of each flag that would do nothing, and `reason` says where."""
    if given := [flag for flag, value in flags.items() if value]:
        raise click.UsageError(f"{given[0]} has no effect {reason}")
