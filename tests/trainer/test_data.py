import gzip
import struct

import numpy as np
import pytest

from iree_trainer import Dataset, TrainerError, load_dataset
from iree_trainer import data as data_module
from tests.trainer.samples import IDX_NAMES, blobs, cifar, idx, write_idx_set

pytestmark = pytest.mark.filterwarnings("error")

IMAGES = idx(blobs()[0])


def assert_holds(dataset, arrays):
    loaded = dataset.train_images, dataset.train_labels, dataset.test_images, dataset.test_labels
    for actual, expected in zip(loaded, arrays, strict=True):
        np.testing.assert_array_equal(actual, expected, strict=True)


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"suffix": ".gz", "zipped": True},
        {"suffix": ".gz"},
        {"zipped": True},
        {"names": [name.replace("-idx", ".idx") for name in IDX_NAMES]},
        {"names": ["emnist-digits-" + name.replace("t10k", "test") for name in IDX_NAMES]},
    ],
    ids=["plain", "gzipped", "unpacked-by-a-browser", "gzipped-without-suffix", "dotted", "prefixed"],
)
def test_reads_idx(tmp_path, form):
    assert_holds(load_dataset(write_idx_set(tmp_path, blobs(), **form)), blobs())


def test_prefers_a_file_to_its_gzipped_copy(data_folder):
    write_idx_set(data_folder, blobs(seed=1), ".gz", zipped=True)
    assert_holds(load_dataset(data_folder), blobs())


@pytest.fixture
def cifar_arrays():
    images = np.random.default_rng(0).integers(256, size=(9, 3, 32, 32), dtype=np.uint8)
    return images, np.arange(9, dtype=np.uint8)


@pytest.mark.parametrize("inner", [".", "cifar-10-batches-bin"])
def test_reads_cifar(tmp_path, cifar_arrays, inner):
    images, labels = cifar_arrays
    (folder := tmp_path / inner).mkdir(exist_ok=True)
    for index in range(4):
        (folder / f"data_batch_{index + 1}.bin").write_bytes(cifar(images[[index]], labels[[index]]))
    (folder / "data_batch_5.bin.gz").write_bytes(gzip.compress(cifar(images[4:5], labels[4:5])))
    (folder / "test_batch.bin").write_bytes(cifar(images[5:], labels[5:]))
    assert_holds(load_dataset(tmp_path), (images[:5], labels[:5], images[5:], labels[5:]))


@pytest.mark.parametrize(
    ("sizes", "test_size", "message"),
    [
        ({1: 2, 3: 2}, 2, "has no data_batch_2.bin, .* from data_batch_1.bin, data_batch_3.bin"),
        ({1: 2, 2: 2, 3: 2, 4: 2}, 2, "has no data_batch_5.bin"),
        ({2: 2, 3: 2, 4: 2, 5: 2}, 2, "has no data_batch_1.bin"),
        ({1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 7: 2}, 2, "has no data_batch_6.bin"),
        ({1: 2, 2: 2, 3: 1, 4: 2, 5: 2}, 2, "data_batch_3.bin may be truncated: it has 1 examples, not 2"),
        ({1: 2, 2: 2, 3: 2, 4: 2, 5: 2}, 1, "test_batch.bin may be truncated"),
    ],
)
def test_warns_of_partial_cifar(tmp_path, monkeypatch, sizes, test_size, message):
    monkeypatch.setattr(data_module, "CIFAR_BATCH_EXAMPLES", 2)
    for number, size in sizes.items():
        (tmp_path / f"data_batch_{number}.bin").write_bytes(bytes(3073 * size))
    (tmp_path / "test_batch.bin").write_bytes(bytes(3073 * test_size))
    with pytest.warns(UserWarning, match=message):
        assert len(load_dataset(tmp_path).train_labels) == sum(sizes.values())


def test_warns_of_idx_files_beside_cifar(data_folder):
    for name in [*(f"data_batch_{number}" for number in range(1, 6)), "test_batch"]:
        (data_folder / f"{name}.bin").write_bytes(bytes(3073))
    with pytest.warns(UserWarning, match="using the CIFAR-10 batches .* and not .*t10k-images"):
        assert load_dataset(data_folder).features == 3072


def test_warns_of_idx_files_from_different_sets(tmp_path):
    names = [f"emnist-{kind}-{name}" for kind, name in zip(["mnist", "digits"] * 2, IDX_NAMES, strict=True)]
    with pytest.warns(UserWarning, match="parts of different data sets"):
        load_dataset(write_idx_set(tmp_path, blobs(), names=names))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: good[:-1], "is truncated"),
        (lambda good: b"", "is truncated"),
        (lambda good: b"\x0a" + good[1:], "it has the label 10"),
    ],
)
def test_refuses_a_bad_cifar_batch(tmp_path, cifar_arrays, spoil, message):
    (tmp_path / "data_batch_1.bin").write_bytes(spoil(cifar(*cifar_arrays)))
    (tmp_path / "test_batch.bin").write_bytes(cifar(*cifar_arrays))
    with pytest.raises(TrainerError, match=f"data_batch_1.bin .*{message}"):
        load_dataset(tmp_path)


BAD_IMAGES = {
    "empty": (b"", "has no header"),
    "half-a-header": (IMAGES[:9], "header stops short"),
    "truncated": (IMAGES[:-1], "truncated: it has 21,119 of 21,120 bytes"),
    "too-long": (IMAGES + b"x", "has more data"),
    "truncated-gzip": (gzip.compress(IMAGES)[:-20], "truncated: its compressed data"),
    "gzip-checksum": (gzip.compress(IMAGES)[:-8] + bytes(8), "cannot read"),
    "gzip-garbage": (gzip.compress(IMAGES)[:10] + b"\xff" * 50, "cannot read"),
    "web-page": (b"<!DOCTYPE html>", "not an IDX file"),
    "floats": (b"\0\0\x0d" + IMAGES[3:], "not an IDX file of unsigned bytes"),
    "huge-shape": (b"\0\0\x08\x03" + b"\xff" * 12, "declares shape"),
    "large-shape-no-data": (struct.pack(">4I", 0x803, 2**20, 2**7, 2**7), "it has 0 of"),
    "no-examples": (struct.pack(">4I", 0x803, 0, 8, 8), "declares shape"),
    "fewer-than-labels": (idx(blobs()[0][1:]), "and their labels"),
    "other-size": (idx(blobs()[0][:, :7]), "and a test image"),
    "labels-for-images": (idx(blobs()[1]), "and their labels"),
}


@pytest.mark.parametrize(("contents", "message"), BAD_IMAGES.values(), ids=BAD_IMAGES)
def test_refuses_a_bad_idx_file(data_folder, contents, message):
    (data_folder / IDX_NAMES[0]).write_bytes(contents)
    with pytest.raises(TrainerError, match=message) as caught:
        load_dataset(data_folder)
    assert str(data_folder) in str(caught.value)


def test_stops_unpacking_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(data_module, "MAX_FILE_BYTES", 10_000)
    (tmp_path / "data_batch_1.bin").write_bytes(gzip.compress(bytes(3073 * 10)))
    with pytest.raises(TrainerError, match="holds more than"):
        load_dataset(tmp_path)


def test_names_what_is_missing(data_folder):
    with pytest.raises(TrainerError, match="cannot read the data folder"):
        load_dataset(data_folder / "absent")
    (data_folder / IDX_NAMES[3]).unlink()
    with pytest.raises(TrainerError, match=f"has no {IDX_NAMES[3]}"):
        load_dataset(data_folder)


def test_refuses_to_choose_between_data_sets(data_folder):
    (data_folder / f"other-{IDX_NAMES[0]}").write_bytes(IMAGES)
    with pytest.raises(TrainerError, match="several data sets"):
        load_dataset(data_folder)


def test_refuses_arrays_that_are_not_bytes():
    images, *rest = blobs()
    with pytest.raises(TrainerError, match="must be uint8"):
        Dataset(images / 255, *rest)
    with pytest.raises(TrainerError, match="must be NumPy arrays"):
        Dataset(images.tolist(), *rest)


def test_normalisation_standardises_the_training_set(data):
    mean, scale = data.normalisation
    assert (mean, 1 / scale) == pytest.approx((data.train_images.mean(), data.train_images.std()))


def test_blank_images_have_a_finite_scale():
    images, *rest = blobs()
    assert Dataset(np.zeros_like(images), *rest).normalisation == (0, 1)


def test_the_default_is_the_digits():
    digits = load_dataset()
    assert (len(digits.train_labels), len(digits.test_labels)) == (1437, 360)
    assert (digits.features, digits.classes) == (64, 10)
