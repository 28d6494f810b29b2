"""`python -m tools.catalogue.against_perl`: how many of the names that hipify-perl maps are handled here."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import click

from hipify_py.catalogue import Kind, load_catalogue
from tools.catalogue.libraries import LIBRARIES
from tools.catalogue.probes import existence_probe, failures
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
    wrappers = {name: None for library in LIBRARIES.values() for name in library.wrappers if "*" not in name}
    probes = {name: existence_probe(name) for name in sorted(names)}
    return names - failures(probes, list(wrappers), ["--cuda-host-only", f"-I{SHIMS}"]).keys()


@click.command()
def main() -> None:
    """List the names that only hipify-perl maps to something in the installed HIP headers."""
    script = shutil.which("hipify-perl")
    if not script or not shutil.which("hipcc"):
        raise click.ClickException("hipify-perl and hipcc must be on PATH; tools/rocm-root provides both")
    mappings = perl_mappings(script)
    declared = _declared_by_hip(set(mappings.values()))
    mapped = {name: target for name, target in mappings.items() if target in declared}
    catalogue = load_catalogue()
    entries = {name: catalogue.name(name) for name in mapped}
    missed = [name for name, entry in entries.items() if not entry or entry.kind is Kind.UNSUPPORTED]
    for name in missed:
        click.echo(f"{name}\t{mapped[name]}\t{'reported' if entries[name] else 'unknown'}")
    handled = len(mapped) - len(missed)
    click.echo(f"{handled} of {len(mapped)} names are handled ({handled / len(mapped):.1%}).")


if __name__ == "__main__":
    main()
