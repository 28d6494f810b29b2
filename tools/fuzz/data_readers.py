"""Fuzz the trainer's IDX and CIFAR-10 readers. Any input must load, or be refused with a TrainerError."""

import struct
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["iree_trainer", "gzip"]):
    import gzip

    from iree_trainer import TrainerError, load_dataset
    from iree_trainer.data import CIFAR_RECORD

IMAGES = struct.pack(">4I", 0x803, 2, 2, 2) + bytes(range(8))
LABELS = struct.pack(">2I", 0x801, 2) + b"\0\1"
SOUND_SETS = [
    {
        "train-images-idx3-ubyte": IMAGES,
        "train-labels-idx1-ubyte": LABELS,
        "t10k-images-idx3-ubyte": IMAGES,
        "t10k-labels-idx1-ubyte": LABELS,
    },
    dict.fromkeys(["data_batch_1.bin", "data_batch_2.bin", "test_batch.bin"], bytes(2 * CIFAR_RECORD)),
]


def spoil(contents: bytes, choices: Any) -> bytes:
    """Replaces a range, which may be empty or everything."""
    start = choices.ConsumeIntInRange(0, len(contents))
    end = choices.ConsumeIntInRange(start, len(contents))
    replacement: bytes = choices.ConsumeBytes(choices.ConsumeIntInRange(0, 64))
    return contents[:start] + replacement + contents[end:]


def load_one(folder: Path, fuzz: bytes) -> None:
    choices = atheris.FuzzedDataProvider(fuzz)
    for old in folder.iterdir():
        old.unlink()
    for name, contents in choices.PickValueInList(SOUND_SETS).items():
        if choices.ConsumeBool():
            contents = spoil(contents, choices)
        if choices.ConsumeBool():
            contents = gzip.compress(contents, compresslevel=1, mtime=0)
            if choices.ConsumeBool():
                contents = spoil(contents, choices)
        (folder / name).write_bytes(contents)
    try:
        data = load_dataset(folder)
    except TrainerError as error:
        if str(folder) not in str(error):
            raise AssertionError("the message names no file") from error
        return
    # What the kernels rely on.
    for images, labels in (data.train_images, data.train_labels), (data.test_images, data.test_labels):
        assert images.size == len(labels) * data.features > 0
        assert labels.max() < data.classes
    mean, scale = data.normalisation
    assert 0 <= mean <= 255
    assert 0 < scale < float("inf")


if __name__ == "__main__":
    warnings.simplefilter("ignore", UserWarning)  # most of these sets are partial
    with tempfile.TemporaryDirectory() as temporary:
        atheris.Setup(sys.argv, partial(load_one, Path(temporary)))
        atheris.Fuzz()
