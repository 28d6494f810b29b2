"""`hipify-py init`."""

import os
from pathlib import Path

import click

from hipify_py.buildfiles.setup_script import ENABLE
from hipify_py.cli.existing_hip import existing_hip_notice
from hipify_py.cli.formats.text import harmless
from hipify_py.cli.init.files import settings_text, workflow_text
from hipify_py.cli.init.proposal import propose
from hipify_py.core.errors import HipifyError
from hipify_py.settings.file import SETTINGS_NAME, settings_file_in
from hipify_py.tree.git import repository_top
from hipify_py.tree.whole_file import write_whole

_WORKFLOW = ".github/workflows/hipify-py.yml"


@click.command("init")
@click.argument("project", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--ci", is_flag=True, help="Also write a GitHub Actions workflow that runs `check`.")
@click.option(
    "--emulate",
    "tests",
    metavar="COMMAND",
    help="With --ci, the workflow also builds for AMD and runs this shell command on an emulated GPU. "
    "$ARCH holds the GPU's name.",
)
@click.option("--force", is_flag=True, help="Replace the settings, and with --ci the workflow too.")
def command(project: Path, *, ci: bool, tests: str | None, force: bool) -> None:
    """Look at a project and write its settings.

    Finds the folder that holds the CUDA code and how it is built, and writes hipify-py.toml in PROJECT.
    """
    if tests is not None and not (ci and tests.strip()):
        raise HipifyError("--emulate takes the command that runs the tests, and goes with --ci")
    existing = None if force else settings_file_in(project)
    if existing and not ci:
        raise HipifyError(f"{existing} already holds settings; edit them, or start again with --force")
    files: dict[Path, str] = {}
    next_step = "`hipify-py translate`, then `hipify-py build --arch gfx1100`."
    if not existing:
        proposal = propose(os.fspath(project))
        files[project / SETTINGS_NAME] = settings_text(proposal)
        trees = f"Source folder: {proposal.source}  Output folder: {proposal.output}"
        click.echo(harmless(f"Files with CUDA code: {proposal.cuda_files}  {trees}"))
        if proposal.uses_pytorch and "kind" not in proposal.build:
            next_step = f"start the script that gives this code to PyTorch with: {ENABLE}"
        if proposal.with_hip:
            click.echo(harmless(existing_hip_notice(proposal.with_hip, is_kept=not proposal.replaces_hip)))
    if ci:
        root = Path(repository_top(os.fspath(project)) or project.resolve())
        workflow = Path(os.path.relpath(root / _WORKFLOW))
        if os.path.lexists(workflow) and not force:
            raise HipifyError(f"{workflow} exists; edit it, or delete it and run this again")
        files[workflow] = workflow_text(os.path.relpath(project.resolve(), root), tests)
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise HipifyError(f"cannot make {path.parent}: {error.strerror}") from error
        write_whole(os.fspath(path), text.encode("utf-8", "replace"))
        click.echo(harmless(f"Wrote {path}."))
        if "vars.HIPIFY_PY" in text:
            click.echo("Set the repository variable HIPIFY_PY to where pip can get hipify-py.")
    click.echo(f"Next: {next_step}")
