"""`python -m tools.catalogue.against_perl`: how many of the names that hipify-perl maps are handled here."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import click

from hipify_py.catalogue import Kind, load_catalogue
from tools.catalogue.libraries import LIBRARIES
from tools.catalogue.probes import existence_probe, failures, include_folder
from tools.catalogue.rows import SHIMS

_NAME = re.compile(r"[A-Za-z_]\w*")


def perl_mappings(script: str) -> dict[str, str]:
    """Learns what the script maps by running it on every word of its own text."""
    words = sorted(set(_NAME.findall(Path(script).read_text(encoding="utf-8"))))
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "words.cu"
        source.write_text("".join(f"{index} {word} ;\n" for index, word in enumerate(words)))
        output = subprocess.run(
            [script, "-quiet-warnings", source], text=True, capture_output=True, check=True
        ).stdout
    lines = re.findall(r"^(\d+) (\w+) ;$", output, re.MULTILINE)
    return {words[int(index)]: target for index, target in lines if target != words[int(index)]}


def _declared_by_hip(names: set[str]) -> set[str]:
    wrappers = [name for library in LIBRARIES.values() if not library.namespace for name in library.wrappers]
    probes = {name: existence_probe(name) for name in sorted(names)}
    missing = failures(probes, wrappers, ["--cuda-host-only", f"-I{SHIMS}"]).keys()
    # No shim includes ROCm 7's fp4 and fp6 headers, and the two do not compile together.
    small_floats = "".join(
        path.read_text() for path in include_folder().glob("hip/amd_detail/amd_hip_fp[46].h")
    )
    return (names - missing) | (names & set(_NAME.findall(small_floats)))


def with_real_targets(mappings: Mapping[str, str]) -> dict[str, str]:
    """Those whose target exists in the installed headers of HIP and its libraries."""
    declared = _declared_by_hip(set(mappings.values()))
    return {name: target for name, target in mappings.items() if target in declared}


def not_handled(names: Iterable[str]) -> list[str]:
    entries = {name: load_catalogue().name(name) for name in names}
    return [name for name, entry in entries.items() if not entry or entry.kind is Kind.UNSUPPORTED]


@click.command()
def main() -> None:
    """List the names that hipify-perl maps and the catalogue does not."""
    script = shutil.which("hipify-perl")
    if not script or not shutil.which("hipcc"):
        raise click.ClickException("hipify-perl and hipcc must be on PATH; tools/rocm-root provides both")
    every = perl_mappings(script)
    real = with_real_targets(every)
    for name in not_handled(every):
        click.echo(f"{name}\t{every[name]}" + ("" if name in real else "\t(not in the installed headers)"))
    for names, which in ((every, "that it maps"), (real, "whose targets are in the installed headers")):
        handled = len(names) - len(not_handled(names))
        click.echo(f"Of the {len(names)} names {which}, {handled} are handled ({handled / len(names):.2%}).")


if __name__ == "__main__":
    main()
