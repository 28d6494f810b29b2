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

SWEEP = (1, 0), (2, 1), (1, 2)  # pads, strides and dilations
GROUPS = 2
NO_WORKSPACE = None, 0
every_mode = pytest.mark.parametrize("mode", ["CROSS_CORRELATION", "CONVOLUTION"])
PERFORMANCE = np.dtype(
    [("algorithm", "i4"), ("status", "i4"), ("time", "f4"), ("memory", "u8"), ("rest", "i4", 5)], align=True
)
MIOPEN_BAD_PARAMETER, MIOPEN_NOT_IMPLEMENTED, MIOPEN_UNKNOWN_ERROR, HIP_OUT_OF_MEMORY = 3, 6, 7, 2


class Layer:
    def __init__(self, cudnn, layout="nchw", mode="CROSS_CORRELATION", sweep=SWEEP, groups=GROUPS):
        self.cudnn, self.mode, self.sweep, self.groups = cudnn, mode, sweep, groups
        self.x, self.w = random((1, 4, 3, 4), layout), random((2, 4 // groups, 3, 2), layout)
        self.y = self.compute(self.x, self.w)
        self.dy = random(self.y.shape, layout)
        fields = *(value for pair in sweep for value in pair), getattr(cudnn, mode), cudnn.DATA_FLOAT
        self.descriptor = cudnn.described("Convolution", "SetConvolution2dDescriptor", *fields)
        assert cudnn.SetConvolutionGroupCount(self.descriptor, groups) == 0
        shapes = cudnn.shape(self.x), cudnn.filter(self.w)[0], self.descriptor, cudnn.shape(self.dy)
        self.problem = cudnn.handle, *shapes

    def compute(self, x, w):
        return operations.correlate(
            x, w[..., ::-1, ::-1] if self.mode == "CONVOLUTION" else w, *self.sweep, self.groups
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
@every_type
@every_blend
def test_backward_bias(cudnn, layout, type, alpha, beta):
    dy = random((2, 3, 2, 4), layout, type=type)
    db, expected = output_and_expected(dy.sum((0, 2, 3), np.float64, keepdims=True), alpha, beta, type=type)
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
    assert y == close_to(np.maximum(expected, 0) if activation == "RELU" else expected)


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
    assert y == close_to(operations.correlate(x, w, *sweep, 1), np.float16)


def test_find_runs_once_for_each_problem(cudnn):
    layer = Layer(cudnn)
    assert [layer.forward(layer.dy), layer.forward(layer.dy), layer.backward_filter(layer.w)] == [0, 0, 0]
    steps = [call for call in cudnn.calls if call.startswith(("miopenFind", "miopenConvolution"))]
    assert [step for step in steps if "WorkSpace" not in step] == [
        "miopenFindConvolutionForwardAlgorithm",
        "miopenConvolutionForward",
        "miopenConvolutionForward",
        "miopenFindConvolutionBackwardWeightsAlgorithm",
        "miopenConvolutionBackwardWeights",
    ]


def plain_layer(cudnn, pad):
    """One that several of MIOpen's algorithms can run. It names them all only in its first search."""
    return Layer(cudnn, sweep=((pad, pad), (1, 1), (1, 1)), groups=1)


def search(layer):
    results, count = np.zeros(8, PERFORMANCE), np.zeros(1, np.intc)
    assert layer.cudnn.FindConvolutionForwardAlgorithm(*layer.problem, 8, count, results) == 0
    return results[: count[0]]


def test_each_algorithm_that_a_search_gives_runs_in_its_workspace(cudnn):
    layer, size = plain_layer(cudnn, pad=1), np.zeros(1, np.uintp)
    results = search(layer)
    assert len(set(results["algorithm"])) == len(results) > 1
    assert results["time"].tolist() == sorted(results["time"])
    for algorithm, status, memory in results[["algorithm", "status", "memory"]].tolist():
        assert cudnn.GetConvolutionForwardWorkspaceSize(*layer.problem, algorithm, size) == 0
        assert (status, size[0]) == (0, memory)
        y, expected = output_and_expected(layer.y, ONE, ZERO)
        workspace = np.zeros(memory // 4 + 1, np.float32), memory
        before = len(cudnn.calls)
        assert layer.forward(y, algorithm=algorithm, workspace=workspace) == 0
        assert y == expected
        assert "hipMallocAsync" not in cudnn.calls[before:]


def test_a_preference_limits_the_workspace(cudnn):
    layer, chosen = plain_layer(cudnn, pad=0), np.zeros(1, np.intc)
    results = search(layer)
    assert results["memory"].max() > 8
    for preference, limit in {
        "NO_WORKSPACE": 0,
        "PREFER_FASTEST": np.inf,
        "SPECIFY_WORKSPACE_LIMIT": 8,
    }.items():
        preference = getattr(cudnn, f"CONVOLUTION_FWD_{preference}")
        assert cudnn.GetConvolutionForwardAlgorithm(*layer.problem, preference, 8, chosen) == 0
        assert chosen[0] == results[results["memory"] <= limit][0]["algorithm"]


def test_the_reproducible_algorithm_asks_for_determinism(cudnn):
    layer = Layer(cudnn)
    dw, expected = output_and_expected(
        operations.gradient(lambda w: layer.compute(layer.x, w), layer.w, layer.dy), ONE, ZERO
    )
    assert layer.backward_filter(dw, algorithm=cudnn.CONVOLUTION_BWD_FILTER_ALGO_1) == 0
    assert dw == expected
    assert "miopenSetConvolutionAttribute" in cudnn.calls


def test_work_goes_to_the_handles_stream(cudnn):
    layer, stream = Layer(cudnn, mode="CONVOLUTION"), cudnn.ask("create_stream")
    y, expected = output_and_expected(layer.y, ONE, ONE)
    assert cudnn.SetStream(cudnn.handle, stream) == 0
    assert layer.forward(y, ONE, ONE) == 0
    assert y == expected
    assert "miopenSetStream" in cudnn.calls


def test_a_wrong_output_shape_is_refused(cudnn):
    assert Layer(cudnn).forward(random((1, 2, 5, 5))) == cudnn.STATUS_BAD_PARAM
    assert "miopenConvolutionForward" not in cudnn.calls


@pytest.mark.parametrize(
    ("function", "status", "expected"),
    [
        ("miopenFindConvolutionForwardAlgorithm", MIOPEN_UNKNOWN_ERROR, "NOT_SUPPORTED"),
        ("miopenConvolutionForward", MIOPEN_NOT_IMPLEMENTED, "NOT_SUPPORTED"),
        ("miopenConvolutionForward", MIOPEN_UNKNOWN_ERROR, "EXECUTION_FAILED"),
        ("miopenSetTensorDescriptor", MIOPEN_BAD_PARAMETER, "BAD_PARAM"),
        ("hipMallocAsync", HIP_OUT_OF_MEMORY, "ALLOC_FAILED"),
    ],
)
def test_a_failure_is_passed_on_and_leaves_the_output(cudnn, function, status, expected):
    layer = Layer(cudnn)
    cudnn.ask("fail", function, status)
    y = layer.dy.copy()
    assert layer.forward(y, ONE, ONE) == getattr(cudnn, f"STATUS_{expected}")
    assert (y == layer.dy).all()
