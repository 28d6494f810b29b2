"""`python -m tools.catalogue`: regenerates the catalogue, its shims and the coverage page."""

import os
import pickle
import subprocess
from pathlib import Path

import click

from tools.catalogue.libraries import LIBRARIES
from tools.catalogue.releases import NEWER, OLDER, Survey, merge
from tools.catalogue.rendering import render_coverage, render_shim
from tools.catalogue.rows import CATALOGUE, REPOSITORY, SHIMS, format_rows, read_rows


def _survey(release: str, cache: Path, verbose: bool) -> Survey:
    click.echo(f"ROCm {release}", err=True)
    cache.mkdir(parents=True, exist_ok=True)
    result = cache / f"survey-{release}.pickle"
    command = ["tools/rocm-root", "tools/venv", "dev", "python", "-m", "tools.catalogue.survey"]
    command += [str(cache), str(result), *(["--verbose"] if verbose else [])]
    environment = os.environ | {"ROCM_RELEASE": release, "ROCM_BIND": str(cache)}
    if subprocess.run(command, cwd=REPOSITORY, env=environment, check=False).returncode:
        raise click.ClickException(f"reading ROCm {release} failed, and nothing was written")
    survey: Survey = pickle.loads(result.read_bytes())
    return survey


def write_catalogue(older: Survey, newer: Survey) -> None:
    reviewed = read_rows("reviewed")
    taken: set[str] = set()
    for name in newer.libraries:
        merged = merge(LIBRARIES[name], older, newer, reviewed, taken)
        taken.update(merged.unavailable)
        shim = SHIMS / "hipify" / "generated" / f"{name}.h"
        if merged.needs_shim or shim.exists():
            shim.write_text(render_shim(LIBRARIES[name], merged), encoding="utf-8")
        (CATALOGUE / "generated" / f"{name}.tsv").write_text(format_rows(merged.rows), encoding="utf-8")


@click.command()
@click.option(
    "--cache",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=REPOSITORY / "build" / "nvidia-headers",
    help="Where NVIDIA's headers are unpacked.  [default: build/nvidia-headers]",
)
@click.option("--docs-only", is_flag=True, help="Only rewrite docs/api-coverage.md, which needs no headers.")
@click.option(
    "--verbose", is_flag=True, help="Also list the functions that were refused for their arguments."
)
def main(cache: Path, docs_only: bool, verbose: bool) -> None:
    """Regenerate the catalogue against both ROCm releases, which tools/rocm-root provides."""
    if not docs_only:
        write_catalogue(_survey(OLDER, cache, verbose), _survey(NEWER, cache, verbose))
    (REPOSITORY / "docs" / "api-coverage.md").write_text(render_coverage(), encoding="utf-8")


if __name__ == "__main__":
    main()
