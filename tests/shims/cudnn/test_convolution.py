import ctypes
from ctypes import byref, c_float, c_int, c_size_t, c_void_p

import numpy as np
import pytest

from tests.shims.cudnn import fake_miopen, operations
from tests.shims.cudnn.arrays import ONE, ZERO, every_blend, every_layout, output_and_expected, random

pytestmark = pytest.mark.hipcc

SWEEP = (1, 0), (2, 1), (1, 2)  # pads, strides and dilations
GROUPS = 2
NO_WORKSPACE = None, c_size_t(0)
every_mode = pytest.mark.parametrize("mode", ["CROSS_CORRELATION", "CONVOLUTION"])


class Performance(ctypes.Structure):
    _fields_ = (
        ("algorithm", c_int),
        ("status", c_int),
        ("time", c_float),
        ("memory", c_size_t),
        ("rest", c_int * 5),
    )


class Layer:
    def __init__(self, cudnn, layout="nchw", mode="CROSS_CORRELATION"):
        self.cudnn, self.mode = cudnn, mode
        self.x, self.w = random((1, 4, 3, 4), layout), random((2, 2, 3, 2), layout)
        self.y = self.compute(self.x, self.w)
        self.dy = random(self.y.shape, layout)
        fields = *(value for pair in SWEEP for value in pair), getattr(cudnn, mode), cudnn.DATA_FLOAT
        self.descriptor = cudnn.described("Convolution", "SetConvolution2dDescriptor", *fields)
        assert cudnn.SetConvolutionGroupCount(self.descriptor, GROUPS) == 0
        shapes = cudnn.shape(self.x), cudnn.filter(self.w)[0], self.descriptor, cudnn.shape(self.dy)
        self.problem = cudnn.handle, *shapes

    def compute(self, x, w):
        return operations.correlate(
            x, w[..., ::-1, ::-1] if self.mode == "CONVOLUTION" else w, *SWEEP, GROUPS
        )

    def inputs(self, algorithm=0, workspace=NO_WORKSPACE):
        return *self.cudnn.tensor(self.x), *self.cudnn.filter(self.w), self.descriptor, algorithm, *workspace

    def forward(self, y, alpha=ONE, beta=ZERO, **options):
        cudnn = self.cudnn
        return cudnn.ConvolutionForward(cudnn.handle, alpha, *self.inputs(**options), beta, *cudnn.tensor(y))

    def backward_filter(self, dw, alpha=ONE, beta=ZERO, algorithm=0):
        cudnn = self.cudnn
        inputs = *cudnn.tensor(self.x), *cudnn.tensor(self.dy), self.descriptor, algorithm, *NO_WORKSPACE
        return cudnn.ConvolutionBackwardFilter(cudnn.handle, alpha, *inputs, beta, *cudnn.filter(dw))


@every_layout
@every_mode
@every_blend
def test_forward(cudnn, layout, mode, alpha, beta):
    layer = Layer(cudnn, layout, mode)
    y, expected = output_and_expected(layer.y, alpha, beta, layout)
    assert layer.forward(y, alpha, beta) == 0
    assert y == expected


@every_layout
@every_mode
@every_blend
def test_backward_data(cudnn, layout, mode, alpha, beta):
    layer = Layer(cudnn, layout, mode)
    gradient = operations.gradient(lambda x: layer.compute(x, layer.w), layer.x, layer.dy)
    dx, expected = output_and_expected(gradient, alpha, beta, layout)
    inputs = *cudnn.filter(layer.w), *cudnn.tensor(layer.dy), layer.descriptor, 0, *NO_WORKSPACE
    assert cudnn.ConvolutionBackwardData(cudnn.handle, alpha, *inputs, beta, *cudnn.tensor(dx)) == 0
    assert dx == expected


@every_layout
@every_mode
@every_blend
def test_backward_filter(cudnn, layout, mode, alpha, beta):
    layer = Layer(cudnn, layout, mode)
    gradient = operations.gradient(lambda w: layer.compute(layer.x, w), layer.w, layer.dy)
    dw, expected = output_and_expected(gradient, alpha, beta, layout)
    assert layer.backward_filter(dw, alpha, beta) == 0
    assert dw == expected


@every_layout
@every_blend
def test_backward_bias(cudnn, layout, alpha, beta):
    dy = random((2, 3, 2, 4), layout)
    db, expected = output_and_expected(dy.sum((0, 2, 3), keepdims=True), alpha, beta)
    assert cudnn.ConvolutionBackwardBias(cudnn.handle, alpha, *cudnn.tensor(dy), beta, *cudnn.tensor(db)) == 0
    assert db == expected


@every_layout
@pytest.mark.parametrize("activation", ["RELU", "IDENTITY"])
@pytest.mark.parametrize(("residual", "in_place"), [(0, True), (0.5, True), (0.5, False)])
def test_fused_bias_and_activation(cudnn, layout, activation, residual, in_place):
    layer = Layer(cudnn, layout)
    bias, z = random((1, 2, 1, 1)), random(layer.y.shape, layout, seed=1)
    expected = 2 * layer.y + residual * z + bias
    y = z if in_place else np.full_like(z, np.nan)
    mode = getattr(cudnn, f"ACTIVATION_{activation}")
    status = cudnn.ConvolutionBiasActivationForward(
        cudnn.handle,
        np.float32(2),
        *layer.inputs(),
        np.float32(residual),
        *cudnn.tensor(z),
        *cudnn.tensor(bias),
        cudnn.described("Activation", "SetActivationDescriptor", mode, 0, 0.0),
        *cudnn.tensor(y),
    )
    assert status == 0
    assert y == pytest.approx(np.maximum(expected, 0) if activation == "RELU" else expected, abs=1e-4)


def test_three_dimensions_in_half_precision(cudnn):
    x, w = random((1, 2, 3, 3, 3), type=np.float16), random((2, 2, 2, 2, 2), type=np.float16)
    sweep = (0, 1, 0), (1, 2, 1), (1, 1, 1)
    fields = 3, *sweep, cudnn.CROSS_CORRELATION, cudnn.DATA_FLOAT
    convolution = cudnn.described("Convolution", "SetConvolutionNdDescriptor", *fields)
    dims = np.zeros(5, np.intc)
    assert (
        cudnn.GetConvolutionNdForwardOutputDim(convolution, cudnn.shape(x), cudnn.filter(w)[0], 5, dims) == 0
    )
    y = np.zeros(dims, np.float16)
    inputs = *cudnn.tensor(x), *cudnn.filter(w), convolution, 0, *NO_WORKSPACE
    assert cudnn.ConvolutionForward(cudnn.handle, ONE, *inputs, ZERO, *cudnn.tensor(y)) == 0
    assert y == pytest.approx(operations.correlate(x, w, *sweep, 1), abs=1e-2)


def test_find_runs_once_for_each_problem(cudnn, miopen):
    layer = Layer(cudnn)
    assert [layer.forward(layer.dy), layer.forward(layer.dy), layer.backward_filter(layer.w)] == [0, 0, 0]
    steps = [call for call in miopen.calls if call.startswith(("miopenFind", "miopenConvolution"))]
    assert [step for step in steps if "WorkSpace" not in step] == [
        "miopenFindConvolutionForwardAlgorithm",
        "miopenConvolutionForward",
        "miopenConvolutionForward",
        "miopenFindConvolutionBackwardWeightsAlgorithm",
        "miopenConvolutionBackwardWeights",
    ]


def test_the_algorithm_that_a_search_gives_is_the_one_that_runs(cudnn, miopen):
    layer = Layer(cudnn)
    results, count, size = (Performance * 8)(), c_int(), c_size_t()
    assert cudnn.FindConvolutionForwardAlgorithm(*layer.problem, 8, byref(count), results) == 0
    assert [(each.algorithm, each.status, each.memory) for each in results[: count.value]] == [
        (cudnn.CONVOLUTION_FWD_ALGO_GEMM, 0, 4096),
        (cudnn.CONVOLUTION_FWD_ALGO_WINOGRAD, 0, 256),
        (cudnn.CONVOLUTION_FWD_ALGO_DIRECT, 0, 0),
    ]
    assert cudnn.GetConvolutionForwardWorkspaceSize(*layer.problem, results[1].algorithm, byref(size)) == 0
    miopen.calls.clear()
    workspace = np.zeros(size.value, np.uint8), size
    assert layer.forward(layer.dy, algorithm=results[1].algorithm, workspace=workspace) == 0
    assert miopen.algorithms_run == [(fake_miopen.WINOGRAD, False)]
    assert "hipMallocAsync" not in miopen.calls


@pytest.mark.parametrize(
    ("preference", "expected"),
    [("NO_WORKSPACE", "DIRECT"), ("PREFER_FASTEST", "GEMM"), ("SPECIFY_WORKSPACE_LIMIT", "WINOGRAD")],
)
def test_a_preference_limits_the_workspace(cudnn, preference, expected):
    chosen = c_int()
    preference = getattr(cudnn, f"CONVOLUTION_FWD_{preference}")
    assert (
        cudnn.GetConvolutionForwardAlgorithm(*Layer(cudnn).problem, preference, c_size_t(300), byref(chosen))
        == 0
    )
    assert chosen.value == getattr(cudnn, f"CONVOLUTION_FWD_ALGO_{expected}")


def test_the_reproducible_algorithm_asks_for_determinism(cudnn, miopen):
    layer = Layer(cudnn)
    assert layer.backward_filter(layer.w, algorithm=cudnn.CONVOLUTION_BWD_FILTER_ALGO_1) == 0
    assert miopen.algorithms_run == [(fake_miopen.GEMM, True)]


def test_all_work_goes_to_the_handles_stream(cudnn, miopen):
    layer = Layer(cudnn, mode="CONVOLUTION")
    assert cudnn.SetStream(cudnn.handle, c_void_p(0x1234)) == 0
    assert layer.forward(layer.dy, ONE, ONE) == 0
    assert miopen.stream == 0x1234


def test_a_wrong_output_shape_is_refused(cudnn, miopen):
    assert Layer(cudnn).forward(random((1, 2, 5, 5))) == cudnn.STATUS_BAD_PARAM
    assert miopen.algorithms_run == []


@pytest.mark.parametrize(
    ("function", "status", "expected"),
    [
        ("miopenFindConvolutionForwardAlgorithm", fake_miopen.UNKNOWN_ERROR, "NOT_SUPPORTED"),
        ("miopenConvolutionForward", fake_miopen.NOT_IMPLEMENTED, "NOT_SUPPORTED"),
        ("miopenConvolutionForward", fake_miopen.UNKNOWN_ERROR, "EXECUTION_FAILED"),
        ("miopenSetTensorDescriptor", 3, "BAD_PARAM"),
        ("hipMallocAsync", 2, "ALLOC_FAILED"),
    ],
)
def test_a_failure_is_passed_on_and_leaves_the_output(cudnn, miopen, function, status, expected):
    layer = Layer(cudnn)
    miopen.failing[function] = status
    y = layer.dy.copy()
    assert layer.forward(y, ONE, ONE) == getattr(cudnn, f"STATUS_{expected}")
    assert (y == layer.dy).all()
