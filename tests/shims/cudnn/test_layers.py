import numpy as np
import pytest

from tests.shims.cudnn import operations
from tests.shims.cudnn.arrays import (
    ONE,
    ZERO,
    close_to,
    every_blend,
    every_layout,
    every_type,
    output_and_expected,
    random,
)

pytestmark = pytest.mark.hipcc

SHAPE = 2, 3, 2, 4
ACTIVATIONS = {
    "SIGMOID": lambda x: 1 / (1 + np.exp(-x)),
    "RELU": lambda x: np.maximum(x, 0),
    "TANH": np.tanh,
    "CLIPPED_RELU": lambda x: np.clip(x, 0, 0.75),
    "ELU": lambda x: np.where(x > 0, x, 0.75 * (np.exp(x) - 1)),
}
POOLINGS = {
    "MAX": "max",
    "MAX_DETERMINISTIC": "max",
    "AVERAGE_COUNT_INCLUDE_PADDING": "inclusive",
    "AVERAGE_COUNT_EXCLUDE_PADDING": "exclusive",
}


def check_both_ways(cudnn, name, options, function, x, alpha=ONE, beta=ZERO):
    type, exact_x = x.dtype.type, x.astype(np.float64)
    layout = "nchw" if x.flags.c_contiguous else "nhwc"
    y, expected = output_and_expected(function(exact_x), alpha, beta, layout, type)
    forward, backward = getattr(cudnn, f"{name}Forward"), getattr(cudnn, f"{name}Backward")
    assert forward(cudnn.handle, *options, alpha, *cudnn.tensor(x), beta, *cudnn.tensor(y)) == 0
    assert y == expected

    y[...] = function(exact_x)
    dy = random(y.shape, layout, seed=1, type=type)
    dx, expected = output_and_expected(operations.gradient(function, exact_x, dy), alpha, beta, layout, type)
    inputs = *cudnn.tensor(y), *cudnn.tensor(dy), *(() if name == "Softmax" else cudnn.tensor(x))
    assert backward(cudnn.handle, *options, alpha, *inputs, beta, *cudnn.tensor(dx)) == 0
    assert dx == expected


@every_layout
@every_type
@every_blend
@pytest.mark.parametrize("mode", ACTIVATIONS)
def test_activation(cudnn, mode, layout, type, alpha, beta):
    fields = getattr(cudnn, f"ACTIVATION_{mode}"), cudnn.NOT_PROPAGATE_NAN, 0.75
    activation = cudnn.described("Activation", "SetActivationDescriptor", *fields)
    x = random(SHAPE, layout, type=type)
    check_both_ways(cudnn, "Activation", [activation], ACTIVATIONS[mode], x, alpha, beta)


def check_pooling(cudnn, mode, sweep, x, *blend):
    fields = getattr(cudnn, f"POOLING_{mode}"), cudnn.NOT_PROPAGATE_NAN, x.ndim - 2, *sweep
    pooling = cudnn.described("Pooling", "SetPoolingNdDescriptor", *fields)
    check_both_ways(
        cudnn, "Pooling", [pooling], lambda x: operations.pool(x, POOLINGS[mode], *sweep), x, *blend
    )


@every_layout
@every_type
@every_blend
@pytest.mark.parametrize("mode", POOLINGS)
def test_pooling(cudnn, mode, layout, type, alpha, beta):
    check_pooling(cudnn, mode, ((2, 3), (0, 1), (1, 2)), random(SHAPE, layout, type=type), alpha, beta)


@every_layout
@pytest.mark.parametrize("mode", list(POOLINGS)[1:])
@pytest.mark.parametrize(
    ("shape", "sweep"),
    [
        pytest.param((1, 2, 5, 5), ((2, 2), (0, 0), (2, 2)), id="edge-left-out"),
        pytest.param((1, 2, 5, 6), ((3, 3), (1, 1), (2, 2)), id="overlapping"),
        pytest.param((2, 3, 3, 3), ((3, 3), (0, 0), (1, 1)), id="global"),
        pytest.param((1, 2, 3, 4, 4), ((2, 2, 3), (0, 0, 1), (1, 2, 2)), id="three-dimensions"),
    ],
)
def test_pooling_windows(cudnn, mode, shape, sweep, layout):
    check_pooling(cudnn, mode, sweep, random(shape, layout))


@every_layout
@every_type
@every_blend
@pytest.mark.parametrize("algorithm", ["ACCURATE", "LOG"])
@pytest.mark.parametrize(("mode", "axes"), [("CHANNEL", 1), ("INSTANCE", (1, 2, 3))])
def test_softmax(cudnn, algorithm, mode, axes, layout, type, alpha, beta):
    options = getattr(cudnn, f"SOFTMAX_{algorithm}"), getattr(cudnn, f"SOFTMAX_MODE_{mode}")

    def softmax(x):
        return operations.softmax(x, axes, log=algorithm == "LOG")

    check_both_ways(cudnn, "Softmax", options, softmax, random(SHAPE, layout, type=type), alpha, beta)


@every_layout
@every_type
@every_blend
@pytest.mark.parametrize("window", [3, 5])
def test_local_response_normalisation(cudnn, window, layout, type, alpha, beta):
    fields = window, 0.5, 0.75, 2.0
    options = cudnn.described("LRN", "SetLRNDescriptor", *fields), cudnn.LRN_CROSS_CHANNEL_DIM1
    x = random(SHAPE, layout, type=type)
    check_both_ways(cudnn, "LRNCrossChannel", options, lambda x: operations.lrn(x, *fields), x, alpha, beta)


@every_type
@every_blend
@pytest.mark.parametrize(
    ("mode", "axes", "layout"),
    [
        ("SPATIAL_PERSISTENT", (0, 2, 3), "nchw"),
        ("SPATIAL", (0, 2, 3), "nhwc"),
        ("PER_ACTIVATION", 0, "nchw"),
    ],
)
def test_batch_normalisation(cudnn, mode, axes, layout, type, alpha, beta):
    mode, epsilon, x = getattr(cudnn, f"BATCHNORM_{mode}"), 0.1, random(SHAPE, layout, type=type)
    exact_x = np.ascontiguousarray(x, np.float64)
    mean, variance = exact_x.mean(axes, keepdims=True), exact_x.var(axes, keepdims=True)
    scale, bias = random(mean.shape, seed=1), random(mean.shape, seed=2)
    parameters = cudnn.described("Tensor", "DeriveBNTensorDescriptor", cudnn.shape(x), mode)
    running, saved = np.ones((2, *mean.shape), np.float32), np.zeros((2, *mean.shape), np.float32)
    start = cudnn.handle, mode, alpha, beta

    def normalise(x=exact_x, scale=scale, bias=bias):
        return operations.normalise(x, scale, bias, axes, epsilon)

    y, expected = output_and_expected(normalise(), alpha, beta, layout, type)
    operands = *start, *cudnn.tensor(x), *cudnn.tensor(y), parameters, scale, bias
    assert cudnn.BatchNormalizationForwardTraining(*operands, 0.25, *running, epsilon, *saved) == 0
    assert y == expected
    assert running == close_to(0.75 + 0.25 * np.array([mean, exact_x.var(axes, keepdims=True, ddof=1)]), type)
    assert saved == close_to([mean, (variance + epsilon) ** -0.5], type)

    y[...], expected = output_and_expected(normalise(), alpha, beta, layout, type)
    statistics = mean.astype(np.float32), variance.astype(np.float32)
    assert cudnn.BatchNormalizationForwardInference(*operands, *statistics, epsilon) == 0
    assert y == expected

    dy = random(SHAPE, layout, seed=3, type=type)
    gradients = (
        operations.gradient(normalise, exact_x, dy),
        operations.gradient(lambda scale: normalise(scale=scale), scale, dy),
        operations.gradient(lambda bias: normalise(bias=bias), bias, dy),
    )
    dx, expected_dx = output_and_expected(gradients[0], alpha, beta, layout, type)
    d_scale, d_bias = (random(mean.shape, seed=seed) for seed in (4, 5))
    expected = alpha * np.array(gradients[1:]) + beta * np.array([d_scale, d_bias])
    operands = *cudnn.tensor(x), *cudnn.tensor(dy), *cudnn.tensor(dx), parameters, scale, d_scale, d_bias
    assert cudnn.BatchNormalizationBackward(*start, alpha, beta, *operands, epsilon, *saved) == 0
    assert dx == expected_dx
    assert np.array([d_scale, d_bias]) == close_to(expected, type)


@pytest.mark.parametrize("type", ["DATA_DOUBLE", "DATA_INT8"])
def test_a_type_that_miopen_lacks_is_not_supported(cudnn, type):
    x = np.ones(SHAPE, np.float64)
    operand = cudnn.shape(x, getattr(cudnn, type)), x
    status = cudnn.SoftmaxForward(cudnn.handle, 0, 0, ONE, *operand, ZERO, *operand)
    assert status == cudnn.STATUS_NOT_SUPPORTED
    assert (x == 1).all()
