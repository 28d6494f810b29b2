"""Headers unpacked from PyPI wheels, which serve without the toolkits being installed."""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path


def unpack_headers(requirement: str, destination: Path) -> None:
    """Puts the wheel's include folder in `destination`, unless it is there already."""
    stamp = destination / f".{requirement}"
    if stamp.exists():
        return
    destination.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*download, "--dest", folder, requirement], check=True, stdout=sys.stderr)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            for member in wheel.namelist():
                header = member.partition("/include/")[2]
                if header and not header.endswith(("/", ".py")) and ".." not in header.split("/"):
                    path = destination / header
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(wheel.read(member))
    stamp.touch()
