"""Small data sets and models. They all have the same shapes, since each new shape costs a compilation."""

import gzip
import struct
from pathlib import Path

import numpy as np

BATCH = 32
HIDDEN = (32,)
TRAIN, TEST = 330, 75  # neither is a whole number of batches
STEPS_PER_EPOCH = TRAIN // BATCH
SOFTMAX = Path(__file__).with_name("softmax.mlir")
IDX_NAMES = [
    "train-images-idx3-ubyte",
    "train-labels-idx1-ubyte",
    "t10k-images-idx3-ubyte",
    "t10k-labels-idx1-ubyte",
]


def blobs(seed=0):
    """Ten noisy 8 by 8 patterns: training images and labels, then test images and labels."""
    random = np.random.default_rng(seed)
    labels = (np.arange(TRAIN + TEST) % 10).astype(np.uint8)
    images = random.integers(100, size=(10, 8, 8))[labels] + random.integers(156, size=(len(labels), 8, 8))
    images = images.astype(np.uint8)
    return images[:TRAIN], labels[:TRAIN], images[TRAIN:], labels[TRAIN:]


def idx(array):
    return struct.pack(f">3sB{array.ndim}I", b"\0\0\x08", array.ndim, *array.shape) + array.tobytes()


def write_idx_set(folder, arrays, suffix="", zipped=False, names=IDX_NAMES):
    folder.mkdir(exist_ok=True)
    for name, array in zip(names, arrays, strict=True):
        (folder / (name + suffix)).write_bytes(gzip.compress(idx(array)) if zipped else idx(array))
    return folder


def cifar(images, labels):
    return np.column_stack([labels, images.reshape(len(labels), -1)]).astype(np.uint8).tobytes()
