"""Test data, and cuDNN's blending of a result into an output."""

import numpy as np
import pytest

ONE, ZERO = np.float32(1), np.float32(0)
TOLERANCES = {np.float32: 2e-4, np.float16: 3e-2}

every_layout = pytest.mark.parametrize("layout", ["nchw", "nhwc"])
every_type = pytest.mark.parametrize("type", TOLERANCES, ids=["float", "half"])
every_blend = pytest.mark.parametrize(
    ("alpha", "beta"),
    [(ONE, ZERO), (np.float32(2), ZERO), (np.float32(0.5), np.float32(-3))],
    ids=["plain", "scaled", "blended"],
)


def random(shape, layout="nchw", seed=0, type=np.float32):
    """Values that differ by enough to have one maximum, and keep away from the kinks of the activations."""
    count = int(np.prod(shape))
    steps = np.random.default_rng([seed, *shape]).permutation(count).reshape(shape)
    values = (4 * (steps + 0.3) / count - 2).astype(type)
    return values if layout == "nchw" else np.moveaxis(np.moveaxis(values, 1, -1).copy(), -1, 1)


def close_to(values, type=np.float32):
    return pytest.approx(np.asarray(values, np.float64), rel=TOLERANCES[type] / 4, abs=TOLERANCES[type])


def output_and_expected(result, alpha, beta, layout="nchw", type=np.float32):
    """With beta 0 the output starts as NaN, since cuDNN then never reads it."""
    output = random(result.shape, layout, seed=9, type=type)
    expected = close_to(alpha * result + beta * output, type)
    if beta == 0:
        output[...] = np.nan
    return output, expected


def to_bfloat16(values):
    """The bits, rounded to nearest even."""
    bits = values.astype(np.float32).view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16)


def from_bfloat16(bits):
    return (bits.astype(np.uint32) << 16).view(np.float32)
