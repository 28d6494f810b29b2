import numpy as np
import pytest

from tests.shims.cudnn.arrays import (
    ONE,
    ZERO,
    close_to,
    every_blend,
    every_layout,
    every_type,
    from_bfloat16,
    output_and_expected,
    random,
    to_bfloat16,
)

pytestmark = pytest.mark.hipcc

SHAPE = 2, 3, 2, 4
# Under hipcc the shim has a kernel of its own, and under gcc only MIOpen's.
every_compiler = pytest.mark.parametrize("compiler", ["gcc", "hipcc"])


@every_compiler
@every_layout
@every_type
@every_blend
@pytest.mark.parametrize("shape", [(1, 3, 1, 1), (1, 1, 2, 4), (2, 1, 2, 1), SHAPE], ids=str)
def test_add_repeats_its_first_operand(cudnn, shape, layout, type, alpha, beta):
    a = random(shape, layout, type=type)
    c, expected = output_and_expected(np.broadcast_to(a, SHAPE), alpha, beta, layout, type)
    assert cudnn.AddTensor(cudnn.handle, alpha, *cudnn.tensor(a), beta, *cudnn.tensor(c)) == 0
    assert c == expected


@every_compiler
@every_type
@every_blend
def test_add_to_itself(cudnn, type, alpha, beta):
    c = random(SHAPE, type=type)
    assert cudnn.AddTensor(cudnn.handle, alpha, *cudnn.tensor(c), beta, *cudnn.tensor(c)) == 0
    assert c == close_to((alpha + beta) * random(SHAPE, type=type), type)


@every_compiler
def test_add_takes_operands_in_two_layouts(cudnn):
    a = random(SHAPE)
    c, expected = output_and_expected(a, ONE, ONE, "nhwc")
    assert cudnn.AddTensor(cudnn.handle, ONE, *cudnn.tensor(a), ONE, *cudnn.tensor(c)) == 0
    assert c == expected


@every_compiler
@every_type
@every_blend
@pytest.mark.parametrize(("source", "target"), [("nchw", "nhwc"), ("nhwc", "nchw")])
def test_transform_changes_the_layout(cudnn, source, target, type, alpha, beta):
    x = random(SHAPE, source, type=type)
    y, expected = output_and_expected(x, alpha, beta, target, type)
    assert cudnn.TransformTensor(cudnn.handle, alpha, *cudnn.tensor(x), beta, *cudnn.tensor(y)) == 0
    assert y == expected


@every_compiler
@every_type
def test_set_and_scale_leave_the_gaps_of_a_strided_tensor(cudnn, type):
    whole = np.zeros(SHAPE, type)
    # The value has the tensor's type, and the factor is a float.
    value = np.array([3], type).view(np.uint8).copy()
    assert cudnn.SetTensor(cudnn.handle, *cudnn.tensor(whole[:, 1:]), value) == 0
    assert cudnn.ScaleTensor(cudnn.handle, *cudnn.tensor(whole[:, 2:]), np.float32(0.5)) == 0
    assert whole.tolist() == np.broadcast_to([[[0]], [[3]], [[1.5]]], SHAPE).tolist()


@every_compiler
@pytest.mark.parametrize(("value", "factor"), [(40000, 1e-8), (1e-3, 1e6), (-7, -1 / 3), (2, -1e-5)])
def test_a_factor_need_not_fit_in_a_half(cudnn, value, factor):
    y = np.full(SHAPE, value, np.float16)
    assert cudnn.ScaleTensor(cudnn.handle, *cudnn.tensor(y), np.float32(factor)) == 0
    assert y.astype(float) == pytest.approx(np.full(SHAPE, value * factor), rel=3e-3, abs=0)


@pytest.mark.parametrize("compiler", ["hipcc"])
@every_layout
def test_bfloat16_gets_a_bias_and_relu(cudnn, layout):
    bias, y = to_bfloat16(random((1, 3, 1, 1))), to_bfloat16(random(SHAPE, layout))
    expected = to_bfloat16(np.maximum(2 * from_bfloat16(bias) + from_bfloat16(y), 0))
    relu = cudnn.described("Activation", "SetActivationDescriptor", cudnn.ACTIVATION_RELU, 0, 0.0)
    assert cudnn.AddTensor(cudnn.handle, np.float32(2), *cudnn.tensor(bias), ONE, *cudnn.tensor(y)) == 0
    assert cudnn.ActivationForward(cudnn.handle, relu, ONE, *cudnn.tensor(y), ZERO, *cudnn.tensor(y)) == 0
    assert y.tolist() == expected.tolist()


def test_bfloat16_needs_hipcc(cudnn):
    y = to_bfloat16(random(SHAPE))
    assert cudnn.ScaleTensor(cudnn.handle, *cudnn.tensor(y), np.float32(2)) == cudnn.STATUS_NOT_SUPPORTED
