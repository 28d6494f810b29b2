"""Launches of the trainer's kernels. They are compiled as they stand in src-hip/."""

from pathlib import Path

import numpy as np

from tests.kernels import inputs
from tests.kernels.case import Case, Suite
from tests.kernels.launch import Launch

NAME = "trainer"
ROOT = Path(__file__).parents[2]


def suite() -> Suite:
    return Suite(NAME, ROOT / "src", "native/kernels.cu", [_gather(), _count()], hip_tree=ROOT / "src-hip")


def _gather() -> Case:
    examples, features, batch, batches = 50, 150, 5, 3
    image_stride, label_stride = batch * features + 18, batch + 3
    job = {
        "images": inputs.integers("images", examples * features, np.uint8),
        "labels": inputs.random_bits("labels", examples, np.uint8) % 10,
        "indices": (inputs.random_bits("indices", batch * batches, np.uint8) % examples).astype(np.int32),
        "batch_images": np.zeros(batches * image_stride, np.float32),
        "batch_labels": np.zeros(batches * label_stride, np.int32),
        "image_stride": np.uint64(image_stride),
        "label_stride": np.uint64(label_stride),
        "batches": np.int32(batches),
        "batch": np.int32(batch),
        "features": np.int32(features),
        "mean": np.float32(72.9),
        "scale": np.float32(1 / 90),
    }
    launch = Launch("gather_batches", job, grid=(batch, batches, 1))
    return Case("gather_batches", launch, ("batch_images", "batch_labels"))


def _count() -> Case:
    rows, classes = 333, 3
    job = {
        # Whole numbers, so that some rows have a tie.
        "logits": inputs.floats("logits", rows * classes, np.float32).round(),
        "labels": (inputs.random_bits("labels", rows, np.uint8) % classes).astype(np.int32),
        "correct": np.zeros(1, np.int32),
        "rows": np.int32(rows),
        "classes": np.int32(classes),
    }
    return Case("count_correct", Launch("count_correct", job, grid=(3, 1, 1)), ("correct",))
