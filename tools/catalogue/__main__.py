"""`python -m tools.catalogue`: regenerates the catalogue, its shims and the coverage page."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from tools.catalogue.generator import Generator
from tools.catalogue.libraries import LIBRARIES
from tools.catalogue.rendering import render_coverage, render_shim
from tools.catalogue.rows import CATALOGUE, REPOSITORY, SHIMS, format_rows, read_rows
from tools.catalogue.toolkits import cuda_declarations, hip_declarations

_FOUNDATIONS = ("runtime", "driver", "complex", "cublas")


def _generate(cache: Path, only: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    chosen = [library for library in LIBRARIES.values() if library.unit and (not only or library.id in only)]
    if any(library.rules for library in chosen):
        # The signatures of the libraries that are renamed use the types of these.
        chosen = [each for each in LIBRARIES.values() if each in chosen or each.id in _FOUNDATIONS]
    with tempfile.TemporaryDirectory() as folder:
        # The last run's shims must not decide this one's, so it works on a copy without them.
        shims = Path(shutil.copytree(SHIMS, Path(folder) / "shims"))
        for stale in shims.glob("hipify/generated/*.h"):
            stale.write_text("")
        others = {
            name: row for name, row in read_rows("generated").items() if LIBRARIES[row.library] not in chosen
        }
        hip = hip_declarations(shims) if any(library.rules for library in chosen) else {}
        generator = Generator(hip, read_rows("reviewed"), others, shims)
        for library in chosen:
            click.echo(f"{library.title}...", err=True)
            result = generator.generate(library, cuda_declarations(library, cache))
            shim = SHIMS / "hipify" / "generated" / f"{library.id}.h"
            if result.constants or result.adapters or shim.exists():
                yield shim, render_shim(library, result.constants, list(result.adapters.values()))
            yield CATALOGUE / "generated" / f"{library.id}.tsv", format_rows(result.rows.values())


@click.command()
@click.argument("libraries", nargs=-1, type=click.Choice(list(LIBRARIES)))
@click.option(
    "--cache",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=REPOSITORY / "build" / "nvidia-headers",
    help="Where NVIDIA's headers are unpacked.  [default: build/nvidia-headers]",
)
@click.option("--docs-only", is_flag=True, help="Only rewrite docs/api-coverage.md, which needs no headers.")
@click.option("--verbose", is_flag=True, help="Also list the twins that were refused for their arguments.")
def main(libraries: tuple[str, ...], cache: Path, docs_only: bool, verbose: bool) -> None:
    """Regenerate the catalogue for LIBRARIES, or for all of them."""
    logging.basicConfig(format="  %(message)s", level=logging.INFO if verbose else logging.WARNING)
    if not docs_only:
        if not shutil.which("hipcc"):
            raise click.ClickException("there is no hipcc on PATH; tools/rocm-root provides one")
        for path, text in _generate(cache, libraries):
            path.write_text(text, encoding="utf-8")
    (REPOSITORY / "docs" / "api-coverage.md").write_text(render_coverage(), encoding="utf-8")


if __name__ == "__main__":
    main()
