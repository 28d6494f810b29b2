"""Test data, and cuDNN's blending of a result into an output."""

import numpy as np
import pytest

ONE, ZERO = np.float32(1), np.float32(0)

every_layout = pytest.mark.parametrize("layout", ["nchw", "nhwc"])
every_blend = pytest.mark.parametrize(
    ("alpha", "beta"),
    [(ONE, ZERO), (np.float32(2), ZERO), (np.float32(0.5), np.float32(-3))],
    ids=["plain", "scaled", "blended"],
)


def random(shape, layout="nchw", seed=0, type=np.float32):
    values = np.random.default_rng([seed, *shape]).uniform(-2, 2, shape).astype(type)
    return values if layout == "nchw" else np.moveaxis(np.moveaxis(values, 1, -1).copy(), -1, 1)


def output_and_expected(result, alpha, beta, layout="nchw"):
    """With beta 0 the output starts as NaN, since cuDNN then never reads it."""
    output = random(result.shape, layout, seed=9)
    expected = pytest.approx(alpha * result + beta * output, abs=1e-4)
    if beta == 0:
        output[...] = np.nan
    return output, expected
