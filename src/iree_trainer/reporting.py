"""What the command line prints: text for people, or JSON lines."""

import json
import shutil
import sys
from dataclasses import asdict, dataclass

from iree_trainer.telemetry import GpuReading
from iree_trainer.trainer import Progress


@dataclass(frozen=True)
class Summary:
    device: str
    step: int
    interrupted: bool
    test_accuracy: float
    steps_per_second: float
    gpu: GpuReading | None


class JsonReport:
    def progress(self, progress: Progress) -> None:
        self._print("progress" if progress.test_accuracy is None else "epoch", progress)

    def finish(self, summary: Summary) -> None:
        self._print("summary", summary)

    def clear(self) -> None:
        """Every line is already whole."""

    def _print(self, event: str, fields: Progress | Summary) -> None:
        print(json.dumps({"format": 1, "event": event, **asdict(fields)}), flush=True)


class TextReport:
    """A line for each epoch and, on a terminal, a live one below them."""

    def __init__(self, epochs: int, steps_per_epoch: int) -> None:
        self._epochs = epochs
        self._steps_per_epoch = steps_per_epoch
        self._live = sys.stdout is not None and sys.stdout.isatty()

    def progress(self, progress: Progress) -> None:
        if progress.test_accuracy is None:
            state = f"step {progress.step % self._steps_per_epoch}/{self._steps_per_epoch}"
        else:
            state = f"test accuracy {progress.test_accuracy:.4f}"
        parts = [f"epoch {progress.epoch}/{self._epochs}", f"loss {progress.loss:.4f}", state]
        line = "  ".join([*parts, f"{progress.steps_per_second:,.0f} steps/s", *_readings(progress.gpu)])
        self.clear()
        if progress.test_accuracy is not None:
            print(line, flush=True)
        elif self._live:
            print(line[: shutil.get_terminal_size().columns - 1], end="", flush=True)

    def finish(self, summary: Summary) -> None:
        self.clear()
        name = f" ({summary.gpu.name})" if summary.gpu and summary.gpu.name else ""
        ended = "Stopped" if summary.interrupted else "Finished"
        print(
            f"{ended} at step {summary.step} on {summary.device}{name}: "
            f"test accuracy {summary.test_accuracy:.4f}, {summary.steps_per_second:,.0f} steps/s"
        )

    def clear(self) -> None:
        if self._live:
            print("\r\x1b[K", end="", flush=True)


def _readings(gpu: GpuReading | None) -> list[str]:
    if gpu is None:
        return []
    readings = [
        ("GPU {}%", gpu.utilization_percent),
        ("{} MiB", gpu.memory_used_mib),
        ("{} C", gpu.temperature_celsius),
        ("{:.0f} W", gpu.power_watts),
    ]
    return [form.format(value) for form, value in readings if value is not None]
