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
    wrappers = [name for library in LIBRARIES.values() if not library.namespace for name in library.wrappers]
    probes = {name: existence_probe(name) for name in sorted(names)}
    return names - failures(probes, wrappers, ["--cuda-host-only", f"-I{SHIMS}"]).keys()


def compare(script: str) -> tuple[dict[str, str], list[str]]:
    """What the script maps to something in HIP's headers, and which of those names are not handled here."""
    mappings = perl_mappings(script)
    declared = _declared_by_hip(set(mappings.values()))
    mapped = {name: target for name, target in mappings.items() if target in declared}
    entries = {name: load_catalogue().name(name) for name in mapped}
    return mapped, [name for name, entry in entries.items() if not entry or entry.kind is Kind.UNSUPPORTED]


@click.command()
def main() -> None:
    """List the names that only hipify-perl maps to something in the installed HIP headers."""
    script = shutil.which("hipify-perl")
    if not script or not shutil.which("hipcc"):
        raise click.ClickException("hipify-perl and hipcc must be on PATH; tools/rocm-root provides both")
    mapped, missed = compare(script)
    for name in missed:
        click.echo(f"{name}\t{mapped[name]}")
    handled = len(mapped) - len(missed)
    click.echo(f"{handled} of {len(mapped)} names are handled ({handled / len(mapped):.2%}).")


if __name__ == "__main__":
    main()
