"""Reads data sets: MNIST-style IDX files, CIFAR-10's binary batches, or scikit-learn's digits."""

import gzip
import hashlib
import itertools
import math
import os
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from io import BufferedIOBase
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from iree_trainer.errors import TrainerError

Bytes = NDArray[np.uint8]

MAX_FILE_BYTES = 16 << 30
CIFAR_IMAGE = (3, 32, 32)
CIFAR_RECORD = 1 + math.prod(CIFAR_IMAGE)
CIFAR_BATCHES, CIFAR_BATCH_EXAMPLES = 5, 10_000
CHUNK = 1 << 22


@dataclass(frozen=True, eq=False)
class Dataset:
    """Images and labels as unsigned bytes, with one example along each array's first axis."""

    train_images: Bytes
    train_labels: Bytes
    test_images: Bytes
    test_labels: Bytes

    def __post_init__(self) -> None:
        for split, images, labels in (
            ("training", self.train_images, self.train_labels),
            ("test", self.test_images, self.test_labels),
        ):
            if not (isinstance(images, np.ndarray) and isinstance(labels, np.ndarray)):
                raise TrainerError(f"the {split} images and labels must be NumPy arrays")
            if images.dtype != np.uint8 or labels.dtype != np.uint8:
                raise TrainerError(
                    f"the {split} set is {images.dtype} and {labels.dtype}; both must be uint8"
                )
            if images.ndim < 2 or labels.ndim != 1 or len(images) != len(labels):
                raise TrainerError(
                    f"the {split} images have shape {images.shape}, and their labels {labels.shape}"
                )
            if images.size == 0:
                raise TrainerError(f"the {split} set is empty")
        if self.train_images.shape[1:] != self.test_images.shape[1:]:
            raise TrainerError(
                f"a training image has shape {self.train_images.shape[1:]} "
                f"and a test image {self.test_images.shape[1:]}"
            )

    @property
    def features(self) -> int:
        return math.prod(self.train_images.shape[1:])

    @cached_property
    def classes(self) -> int:
        return max(int(self.train_labels.max()), int(self.test_labels.max())) + 1

    @cached_property
    def normalisation(self) -> tuple[float, float]:
        """The mean and scale with which (pixel - mean) * scale has variance 1 over the training set."""
        pixels, levels = self.train_images.reshape(-1), np.arange(256)
        counts = sum(
            np.bincount(pixels[at : at + CHUNK], minlength=256) for at in range(0, pixels.size, CHUNK)
        )
        mean = float(np.average(levels, weights=counts))
        deviation = math.sqrt(np.average((levels - mean) ** 2, weights=counts))
        return mean, 1 / (deviation or 1)

    @cached_property
    def fingerprint(self) -> str:
        """Identifies the training set, so that a checkpoint is not resumed on another."""
        digest = hashlib.sha256(np.ascontiguousarray(self.train_images).data)
        digest.update(self.train_labels.tobytes())
        return digest.hexdigest()


def load_dataset(folder: str | os.PathLike[str] | None = None) -> Dataset:
    """The data set in a folder or, given none, scikit-learn's 1,797 digits."""
    if folder is None:
        return _load_digits()
    folder = Path(folder)
    files = outer_files = _list(folder)
    if os.path.isdir(folder / "cifar-10-batches-bin"):
        folder /= "cifar-10-batches-bin"
        files = _list(folder)
    if batches := _matching(files, r"data_batch_\d+\.bin"):
        arrays = _read_cifar_set(folder, files, batches)
        if unused := _matching(outer_files, r".*[-.]idx\d-ubyte"):
            warnings.warn(f"using the CIFAR-10 batches in {folder}, and not {unused[0]}", stacklevel=2)
    else:
        arrays = _read_idx_set(folder, files)
    try:
        return Dataset(*arrays)
    except TrainerError as error:
        raise TrainerError(f"{folder}: {error}") from error


def _list(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise TrainerError(f"cannot read the data folder {folder}: {error.strerror}") from error


def _read_idx_set(folder: Path, files: list[Path]) -> list[Bytes]:
    paths = [
        _find(folder, files, rf".*{pattern}-{kind}[-.]idx\d-ubyte", f"{split}-{kind}-{suffix}")
        for split, pattern in (("train", "train"), ("t10k", "(t10k|test)"))
        for kind, suffix in (("images", "idx3-ubyte"), ("labels", "idx1-ubyte"))
    ]
    # EMNIST's sets share a folder, and some of them a size.
    by_prefix = {re.split("(train|t10k|test)-(images|labels)", path.name)[0]: path.name for path in paths}
    if len(by_prefix) > 1:
        names = " and ".join(by_prefix.values())
        warnings.warn(f"{folder} may hold parts of different data sets: {names}", stacklevel=3)
    return [_read_idx(path) for path in paths]


def _read_cifar_set(folder: Path, files: list[Path], batches: list[Path]) -> list[Bytes]:
    """The format has no header, so only names and sizes can show that a part is missing."""
    train = {path: _read_cifar(path) for path in batches}
    test_path = _find(folder, files, r"test_batch\.bin", "test_batch.bin")
    test = _read_cifar(test_path)

    numbers = {int(re.findall(r"\d+", path.name)[0]) for path in batches}
    first_missing = next(number for number in itertools.count(1) if number not in numbers)
    if first_missing <= max(CIFAR_BATCHES, *numbers):
        warnings.warn(
            f"{folder} has no data_batch_{first_missing}.bin, so training uses only part of the data, "
            f"from {', '.join(path.name for path in batches)}",
            stacklevel=3,
        )
    sizes = {path: len(labels) for path, (_, labels) in train.items()}
    full = max(sizes.values())
    if full == CIFAR_BATCH_EXAMPLES:  # In a set of the user's own, the test batch may have any size.
        sizes[test_path] = len(test[1])
    for path, size in sizes.items():
        if size < full:
            warnings.warn(f"{path} may be truncated: it has {size:,} examples, not {full:,}", stacklevel=3)
    return [*(np.concatenate(parts) for parts in zip(*train.values(), strict=True)), *test]


def _matching(files: list[Path], pattern: str) -> list[Path]:
    """Leaves out a gzipped file if its unpacked copy is there too."""
    matches = [path for path in files if re.fullmatch(rf"{pattern}(\.gz)?", path.name)]
    return [path for path in matches if path.suffix != ".gz" or path.with_suffix("") not in matches]


def _find(folder: Path, files: list[Path], pattern: str, usual_name: str) -> Path:
    matches = _matching(files, pattern)
    if not matches:
        raise TrainerError(
            f"{folder} has no {usual_name}; it must hold MNIST-style IDX files (gzipped or not) "
            "or CIFAR-10's binary batches"
        )
    if len(matches) > 1:
        raise TrainerError(f"{folder} holds several data sets: {matches[0].name} and {matches[1].name}")
    return matches[0]


@contextmanager
def _open(path: Path) -> Iterator[BufferedIOBase]:
    """Goes by the contents: browsers unpack a download and leave its name."""
    try:
        with path.open("rb") as file:
            # Three bytes, as a CIFAR batch can start with any label and pixel.
            yield gzip.GzipFile(fileobj=file) if file.peek(3)[:3] == b"\x1f\x8b\x08" else file
    except EOFError as error:
        raise TrainerError(f"{path} is truncated: its compressed data stops short") from error
    except (OSError, zlib.error) as error:
        raise TrainerError(f"cannot read {path}: {error}") from error


def _read_up_to(stream: BufferedIOBase, limit: int) -> Bytes:
    """Grows with what is really there, whatever a header claims."""
    data = bytearray()
    while chunk := stream.read(min(CHUNK, limit - len(data))):
        data += chunk
    return np.frombuffer(data, np.uint8)


def _read_idx(path: Path) -> Bytes:
    with _open(path) as stream:
        magic = stream.read(4)
        if len(magic) < 4:
            raise TrainerError(f"{path} is truncated: it has no header")
        if magic[:3] != b"\0\0\x08" or not 1 <= magic[3] <= 4:
            raise TrainerError(
                f"{path} is not an IDX file of unsigned bytes: it starts with {magic.hex(' ')}"
            )
        sizes = stream.read(4 * magic[3])
        if len(sizes) < 4 * magic[3]:
            raise TrainerError(f"{path} is truncated: its header stops short")
        shape = struct.unpack(f">{magic[3]}I", sizes)
        expected = math.prod(shape)
        if not 0 < expected <= MAX_FILE_BYTES:
            raise TrainerError(
                f"{path} declares shape {shape}; a file holds 1 byte to {MAX_FILE_BYTES >> 30} GiB"
            )
        data = _read_up_to(stream, expected + 1)
    if len(data) < expected:
        raise TrainerError(f"{path} is truncated: it has {len(data):,} of {expected:,} bytes of data")
    if len(data) > expected:
        raise TrainerError(f"{path} has more data than the {expected:,} bytes that its header declares")
    return data.reshape(shape)


def _read_cifar(path: Path) -> tuple[Bytes, Bytes]:
    with _open(path) as stream:
        data = _read_up_to(stream, MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TrainerError(f"{path} holds more than {MAX_FILE_BYTES >> 30} GiB")
    if len(data) == 0 or len(data) % CIFAR_RECORD:
        raise TrainerError(
            f"{path} is truncated: {len(data):,} bytes are not whole records of {CIFAR_RECORD:,}"
        )
    records = data.reshape(-1, CIFAR_RECORD)
    if (label := records[:, 0].max()) > 9:
        raise TrainerError(f"{path} is not a CIFAR-10 batch: it has the label {label}")
    return records[:, 1:].reshape(-1, *CIFAR_IMAGE), records[:, 0]


def _load_digits() -> Dataset:
    try:
        digits = import_module("sklearn.datasets").load_digits()
    except ImportError as error:
        raise TrainerError("name a data folder, or `pip install scikit-learn` for its digits") from error
    images, labels = digits.images.astype(np.uint8), digits.target.astype(np.uint8)
    for_test = np.arange(len(labels)) % 5 == 0
    return Dataset(images[~for_test], labels[~for_test], images[for_test], labels[for_test])
