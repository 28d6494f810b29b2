import numpy as np
import pytest

from tests.shims.cudnn import operations
from tests.shims.cudnn.arrays import ONE, ZERO, every_blend, every_layout, output_and_expected, random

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


def check_both_ways(cudnn, name, options, function, layout, alpha, beta, backward_takes_x=True):
    x = random(SHAPE, layout)
    y, expected = output_and_expected(function(x), alpha, beta, layout)
    forward, backward = getattr(cudnn, f"{name}Forward"), getattr(cudnn, f"{name}Backward")
    assert forward(cudnn.handle, *options, alpha, *cudnn.tensor(x), beta, *cudnn.tensor(y)) == 0
    assert y == expected

    y[...] = function(x)
    dy = random(y.shape, layout, seed=1)
    dx, expected = output_and_expected(operations.gradient(function, x, dy), alpha, beta, layout)
    inputs = *cudnn.tensor(y), *cudnn.tensor(dy), *(cudnn.tensor(x) if backward_takes_x else ())
    assert backward(cudnn.handle, *options, alpha, *inputs, beta, *cudnn.tensor(dx)) == 0
    assert dx == expected


@every_layout
@every_blend
@pytest.mark.parametrize("mode", ACTIVATIONS)
def test_activation(cudnn, mode, layout, alpha, beta):
    fields = getattr(cudnn, f"ACTIVATION_{mode}"), cudnn.NOT_PROPAGATE_NAN, 0.75
    activation = cudnn.described("Activation", "SetActivationDescriptor", *fields)
    check_both_ways(cudnn, "Activation", [activation], ACTIVATIONS[mode], layout, alpha, beta)


@every_blend
@pytest.mark.parametrize("mode", POOLINGS)
def test_pooling(cudnn, mode, alpha, beta):
    fields = getattr(cudnn, f"POOLING_{mode}"), cudnn.NOT_PROPAGATE_NAN, 2, 3, 0, 1, 1, 2
    pooling = cudnn.described("Pooling", "SetPooling2dDescriptor", *fields)

    def pool(x):
        return operations.pool(x, POOLINGS[mode], (2, 3), (0, 1), (1, 2))

    check_both_ways(cudnn, "Pooling", [pooling], pool, "nchw", alpha, beta)


@every_layout
@every_blend
@pytest.mark.parametrize("algorithm", ["ACCURATE", "LOG"])
@pytest.mark.parametrize(("mode", "axes"), [("CHANNEL", 1), ("INSTANCE", (1, 2, 3))])
def test_softmax(cudnn, algorithm, mode, axes, layout, alpha, beta):
    options = getattr(cudnn, f"SOFTMAX_{algorithm}"), getattr(cudnn, f"SOFTMAX_MODE_{mode}")

    def softmax(x):
        return operations.softmax(x, axes, log=algorithm == "LOG")

    check_both_ways(cudnn, "Softmax", options, softmax, layout, alpha, beta, backward_takes_x=False)


@every_layout
@every_blend
def test_local_response_normalisation(cudnn, layout, alpha, beta):
    fields = 3, 0.5, 0.75, 2.0
    options = cudnn.described("LRN", "SetLRNDescriptor", *fields), cudnn.LRN_CROSS_CHANNEL_DIM1
    check_both_ways(
        cudnn, "LRNCrossChannel", options, lambda x: operations.lrn(x, *fields), layout, alpha, beta
    )


@every_blend
@pytest.mark.parametrize(("mode", "axes"), [("SPATIAL_PERSISTENT", (0, 2, 3)), ("PER_ACTIVATION", 0)])
def test_batch_normalisation(cudnn, mode, axes, alpha, beta):
    mode, epsilon, x = getattr(cudnn, f"BATCHNORM_{mode}"), 0.1, random(SHAPE)
    mean = x.mean(axes, keepdims=True)
    scale, bias = random(mean.shape, seed=1), random(mean.shape, seed=2)
    parameters = cudnn.described("Tensor", "DeriveBNTensorDescriptor", cudnn.shape(x), mode)
    running, saved = np.ones((2, *mean.shape), np.float32), np.zeros((2, *mean.shape), np.float32)
    start = cudnn.handle, mode, alpha, beta

    def normalise(x=x, scale=scale, bias=bias):
        return operations.normalise(x, scale, bias, axes, epsilon)

    y, expected = output_and_expected(normalise(), alpha, beta)
    operands = *start, *cudnn.tensor(x), *cudnn.tensor(y), parameters, scale, bias
    assert cudnn.BatchNormalizationForwardTraining(*operands, 0.25, *running, epsilon, *saved) == 0
    assert y == expected
    assert running[0] == pytest.approx(0.75 + 0.25 * mean)

    y[...], expected = output_and_expected(normalise(), alpha, beta)
    assert cudnn.BatchNormalizationForwardInference(*operands, mean, x.var(axes, keepdims=True), epsilon) == 0
    assert y == expected

    dy = random(SHAPE, seed=3)
    gradients = (
        operations.gradient(normalise, x, dy),
        operations.gradient(lambda scale: normalise(scale=scale), scale, dy),
        operations.gradient(lambda bias: normalise(bias=bias), bias, dy),
    )
    outputs, expected = zip(*(output_and_expected(each, alpha, beta) for each in gradients), strict=True)
    operands = *cudnn.tensor(x), *cudnn.tensor(dy), *cudnn.tensor(outputs[0]), parameters, scale, *outputs[1:]
    assert cudnn.BatchNormalizationBackward(*start, alpha, beta, *operands, epsilon, *saved) == 0
    assert [output == wanted for output, wanted in zip(outputs, expected, strict=True)] == [True] * 3


@every_layout
@every_blend
@pytest.mark.parametrize("shape", [(1, 3, 1, 1), (1, 1, 2, 4), SHAPE])
def test_add_repeats_its_first_operand(cudnn, shape, layout, alpha, beta):
    a = random(shape, layout)
    c, expected = output_and_expected(np.broadcast_to(a, SHAPE), alpha, beta, layout)
    assert cudnn.AddTensor(cudnn.handle, alpha, *cudnn.tensor(a), beta, *cudnn.tensor(c)) == 0
    assert c == expected


@every_blend
def test_add_to_itself(cudnn, alpha, beta):
    c = random(SHAPE)
    assert cudnn.AddTensor(cudnn.handle, alpha, *cudnn.tensor(c), beta, *cudnn.tensor(c)) == 0
    assert c == pytest.approx((alpha + beta) * random(SHAPE))


@every_blend
def test_transform_changes_the_layout(cudnn, alpha, beta):
    x = random(SHAPE)
    y, expected = output_and_expected(x, alpha, beta, "nhwc")
    assert cudnn.TransformTensor(cudnn.handle, alpha, *cudnn.tensor(x), beta, *cudnn.tensor(y)) == 0
    assert y == expected


def test_set_and_scale_leave_the_gaps_of_a_strided_tensor(cudnn):
    whole = np.zeros(SHAPE, np.float32)
    assert cudnn.SetTensor(cudnn.handle, *cudnn.tensor(whole[:, 1:]), np.float32(3)) == 0
    assert cudnn.ScaleTensor(cudnn.handle, *cudnn.tensor(whole[:, 2:]), np.float32(2)) == 0
    assert whole[1, :, 1, 1].tolist() == [0, 3, 6]


@pytest.mark.parametrize("type", ["DATA_DOUBLE", "DATA_INT8"])
def test_a_type_that_miopen_lacks_is_not_supported(cudnn, type):
    x = np.ones(SHAPE, np.float64)
    operand = cudnn.shape(x, getattr(cudnn, type)), x
    status = cudnn.SoftmaxForward(cudnn.handle, 0, 0, ONE, *operand, ZERO, *operand)
    assert status == cudnn.STATUS_NOT_SUPPORTED
    assert (x == 1).all()


def test_operands_in_two_layouts_are_not_supported(cudnn):
    a, c = random(SHAPE), random(SHAPE, "nhwc")
    status = cudnn.AddTensor(cudnn.handle, ONE, *cudnn.tensor(a), ONE, *cudnn.tensor(c))
    assert status == cudnn.STATUS_NOT_SUPPORTED
