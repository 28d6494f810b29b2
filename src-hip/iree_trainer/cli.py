"""`python -m iree_trainer`."""

import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from iree_trainer.data import load_dataset
from iree_trainer.errors import TrainerError
from iree_trainer.mlp import Mlp
from iree_trainer.reporting import JsonReport, Summary, TextReport
from iree_trainer.trainer import DEFAULT_BATCH_SIZE, DEFAULT_LEARNING_RATE, Trainer

PATH = click.Path(path_type=Path, readable=False)
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def _parse_widths(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, ...] | None:
    try:
        return None if text is None else tuple(int(width) for width in text.split(",") if width)
    except ValueError:
        raise click.BadParameter("expected widths such as 512,512") from None


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--data", type=PATH, metavar="DIR", help="IDX files or CIFAR-10 batches.  [default: digits]")
@click.option(
    "--model", type=PATH, metavar="FILE", help="A StableHLO train step.  [default: the built-in MLP]"
)
@click.option(
    "--hidden", callback=_parse_widths, metavar="N,...", help="The MLP's widths.  [default: 512,512]"
)
@click.option("--device", help="cpu, cuda or hip, with an optional index as in hip:1.")
@click.option("--epochs", type=click.IntRange(min=0), default=5, show_default=True, help="Total epochs.")
@click.option("--batch-size", type=int, help=f"Examples per step.  [default: {DEFAULT_BATCH_SIZE}]")
@click.option("--lr", type=float, help=f"The learning rate.  [default: {DEFAULT_LEARNING_RATE}]")
@click.option("--seed", type=int, help="For the first weights and the shuffles.  [default: 0]")
@click.option("--checkpoint", type=PATH, metavar="FILE", help="Save here after each epoch and on Ctrl-C.")
@click.option("--resume", is_flag=True, help="Continue from the checkpoint.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines.")
def main(
    data: Path | None,
    model: Path | None,
    hidden: tuple[int, ...] | None,
    device: str | None,
    epochs: int,
    batch_size: int | None,
    lr: float | None,
    seed: int | None,
    checkpoint: Path | None,
    resume: bool,
    as_json: bool,
) -> None:
    """Train an image classifier with IREE.

    IREE_BACKEND (cuda, rocm or cpu) chooses the device when --device does not. IREE_CHIP names the chip to
    compile for, in place of the device's own.
    """
    if model and hidden is not None:
        raise click.UsageError("--hidden is for the built-in model, and cannot go with --model")
    if lr is not None and epochs == 0:
        raise click.UsageError("--lr has no effect with --epochs 0")
    try:
        with (
            _plain_warnings(),
            Trainer(
                load_dataset(data),
                model if hidden is None else Mlp(hidden),
                device=device,
                batch_size=batch_size,
                learning_rate=lr,
                seed=seed,
                checkpoint=checkpoint,
                resume=resume,
            ) as trainer,
        ):
            report = JsonReport() if as_json else TextReport(epochs, trainer.steps_per_epoch)
            status = _run(trainer, epochs, report, saves=checkpoint is not None)
    except (TrainerError, MemoryError) as error:
        click.echo(f"error: {str(error) or 'out of memory'}", err=True)
        status = 2
    except BrokenPipeError:
        raise  # as under `| head`; click ends the run quietly
    except OSError as error:
        click.echo(f"error: {error}", err=True)
        status = 2
    except KeyboardInterrupt:
        click.echo("interrupted", err=True)
        status = 128 + signal.SIGINT
    sys.exit(status)


def _run(trainer: Trainer, epochs: int, report: JsonReport | TextReport, saves: bool) -> int:
    gpu = None
    if 0 < epochs * trainer.steps_per_epoch <= trainer.step:
        warnings.warn(
            f"nothing is left to train: the checkpoint has done {trainer.step // trainer.steps_per_epoch} "
            f"epochs, and --epochs is {epochs} in all",
            stacklevel=1,
        )
    with _deferred_signals() as received:
        try:
            for progress in trainer.fit(epochs):
                gpu = progress.gpu
                report.progress(progress)
                if received:
                    break
        finally:
            report.clear()
        if saves and (received or trainer.step == 0):
            trainer.save()
        accuracy = trainer.evaluate()
        report.finish(
            Summary(trainer.device, trainer.step, bool(received), accuracy, trainer.steps_per_second, gpu)
        )
    return 128 + received[0] if received else 0


@contextmanager
def _deferred_signals() -> Iterator[list[int]]:
    """Notes a request to stop, for the loop to act on. A second one stops at once."""
    received: list[int] = []

    def note(number: int, frame: object) -> None:
        received.append(number)
        signal.signal(number, signal.SIG_DFL)

    previous = {number: signal.signal(number, note) for number in STOP_SIGNALS}
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


@contextmanager
def _plain_warnings() -> Iterator[None]:
    def show(message: Warning | str, *details: object, **named_details: object) -> None:
        click.echo(f"warning: {message}", err=True)

    with warnings.catch_warnings():
        warnings.showwarning = show
        yield
