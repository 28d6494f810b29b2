"""A whole CUDA program in cuda/, and what it printed on an NVIDIA GPU."""

import re
from dataclasses import dataclass
from pathlib import Path

SOURCES = Path(__file__).parent / "cuda"
RECORDINGS = Path(__file__).parent / "recordings"


@dataclass(frozen=True)
class Program:
    name: str

    @property
    def source(self) -> Path:
        return SOURCES / f"{self.name}.cu"

    @property
    def libraries(self) -> list[str]:
        """NVIDIA's names for what it links, from a comment such as `// libraries: cuda nvrtc`."""
        return self._comment("libraries").split()

    @property
    def failure(self) -> str:
        """Text in the errors of a program that is meant to fail, from `// fails with: TEXT`."""
        return self._comment("fails with")

    def ended_as_meant(self, status: int, errors: str) -> bool:
        return status != 0 and self.failure in errors if self.failure else status == 0

    def recorded(self) -> list[str]:
        """The recording, less its first line, which says where it was made."""
        return self._recording.read_text().splitlines()[1:]

    def save(self, origin: str, output: str) -> None:
        RECORDINGS.mkdir(exist_ok=True)
        self._recording.write_text(f"# {origin}\n{output}")

    @property
    def _recording(self) -> Path:
        return RECORDINGS / f"{self.name}.txt"

    def _comment(self, key: str) -> str:
        # clang-format may join it to the sentence before it.
        comment = re.search(rf"^// (?:.*\. )?{key}: (.+)", self.source.read_text(), re.MULTILINE)
        return comment[1] if comment else ""


def program_names() -> list[str]:
    return sorted(path.stem for path in SOURCES.glob("*.cu"))
