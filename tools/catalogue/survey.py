"""`python -m tools.catalogue.survey CACHE RESULT`: what the installed ROCm makes of each CUDA name."""

import logging
import pickle
import shutil
import tempfile
from pathlib import Path

import click

from tools.catalogue.generator import Generator
from tools.catalogue.libraries import LIBRARIES
from tools.catalogue.releases import Survey
from tools.catalogue.rows import SHIMS, read_rows
from tools.catalogue.toolkits import cuda_declarations, hip_declarations


def survey(cache: Path) -> Survey:
    with tempfile.TemporaryDirectory() as folder:
        # The last run's shims must not decide this one's, so it works on a copy without them.
        shims = Path(shutil.copytree(SHIMS, Path(folder) / "shims"))
        for stale in shims.glob("hipify/generated/*.h"):
            stale.write_text("")
        hip = hip_declarations(shims)
        generator = Generator(hip, read_rows("reviewed"), shims)
        results = {}
        for library in LIBRARIES.values():
            if library.unit:
                click.echo(f"{library.title}...", err=True)
                results[library.id] = generator.generate(library, cuda_declarations(library, cache))
        return Survey(results, {name: each.kind for name, each in hip.items()})


@click.command()
@click.argument("cache", type=click.Path(file_okay=False, path_type=Path))
@click.argument("result", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--verbose", is_flag=True)
def main(cache: Path, result: Path, verbose: bool) -> None:
    """`python -m tools.catalogue` runs this under each ROCm release."""
    logging.basicConfig(format="  %(message)s", level=logging.INFO if verbose else logging.WARNING)
    result.write_bytes(pickle.dumps(survey(cache)))


if __name__ == "__main__":
    main()
