"""MIOpen and HIP's memory calls in NumPy, on host memory.

It records each call, computes what MIOpen documents, and holds the shim to MIOpen's rules.
"""

import ctypes
import inspect
import itertools
from ctypes import c_bool, c_double, c_float, c_int, c_size_t, c_void_p
from types import SimpleNamespace

import numpy as np

from tests.shims.cudnn import operations

NOT_IMPLEMENTED, UNKNOWN_ERROR = 6, 7
FLOAT, BFLOAT16 = 1, 5
GEMM, DIRECT, WINOGRAD = 0, 1, 3
# What Find reports, fastest first: the algorithm and its workspace in bytes.
FOUND = {GEMM: 4096, WINOGRAD: 256, DIRECT: 0}

_ACTIVATIONS = {
    0: lambda x, a, b: x,
    1: lambda x, a, b: 1 / (1 + np.exp(-x)),
    2: lambda x, a, b: b * np.tanh(a * x),
    3: lambda x, a, b: np.maximum(x, 0),
    7: lambda x, a, b: np.minimum(a, np.maximum(x, 0)),
    9: lambda x, a, b: np.where(x > 0, x, a * np.expm1(x)),
}


class Performance(ctypes.Structure):
    _fields_ = (("algorithm", c_int), ("time", c_float), ("memory", c_size_t))


def _number(address):
    return c_float.from_address(address).value


def _integers(address, count):
    return tuple((c_int * count).from_address(address))


def _plain(alpha, beta):
    assert (_number(alpha), _number(beta)) == (1, 0), "MIOpen takes only alpha 1 and beta 0 here"


class FakeMIOpen:
    """A method's parameters are pointers unless annotated. A failed assertion lands in `faults`."""

    def __init__(self):
        self.calls = []
        self.faults = []
        self.failing = {}
        self.objects = {}
        self.buffers = {}
        self.stream = None
        self.algorithms_run = []
        self._searched = set()
        self._addresses = itertools.count(1)

    @classmethod
    def functions(cls):
        return [name for name in vars(cls) if name.startswith(("miopen", "hip"))]

    def callback(self, name):
        method = getattr(self, name)
        parameters = inspect.signature(method).parameters.values()
        types = [c_void_p if each.annotation is each.empty else each.annotation for each in parameters]

        def recorded(*arguments):
            self.calls.append(name)
            try:
                return self.failing.get(name) or method(*arguments) or 0
            except Exception as fault:  # It cannot cross the C frames between here and the test.
                self.faults.append(f"{name}: {fault!r}")
                return UNKNOWN_ERROR

        return ctypes.CFUNCTYPE(c_int, *types)(recorded)

    def _create(self, result):
        address = c_void_p.from_address(result).value = next(self._addresses)
        self.objects[address] = SimpleNamespace(deterministic=False, groups=1)

    def _destroy(self, address):
        del self.objects[address]

    miopenCreateTensorDescriptor = miopenCreateConvolutionDescriptor = miopenCreateLRNDescriptor = _create
    miopenCreateActivationDescriptor = miopenCreatePoolingDescriptor = _create
    miopenDestroy = miopenDestroyTensorDescriptor = miopenDestroyConvolutionDescriptor = _destroy
    miopenDestroyActivationDescriptor = miopenDestroyPoolingDescriptor = miopenDestroyLRNDescriptor = _destroy

    def _set(self, descriptor, **fields):
        vars(self.objects[descriptor]).update(fields)

    def _array(self, descriptor, address):
        tensor = self.objects[descriptor]
        element = np.dtype(np.float32 if tensor.type == FLOAT else np.float16)
        span = 1 + sum((dim - 1) * stride for dim, stride in zip(tensor.dims, tensor.strides, strict=True))
        self._check_size(address, span * element.itemsize)
        memory = (ctypes.c_char * (span * element.itemsize)).from_address(address)
        return np.ndarray(tensor.dims, element, memory, 0, [s * element.itemsize for s in tensor.strides])

    def _row_major(self, descriptor, address):
        """MIOpen's element-wise kernels take a packed tensor for NCHW, whatever its strides say."""
        array = self._array(descriptor, address)
        assert list(array.strides) == sorted(array.strides, reverse=True)
        return array

    def _check_size(self, address, size):
        assert address or not size
        assert address not in self.buffers or self.buffers[address].size >= size, "scratch is too small"

    # HIP

    def hipMallocAsync(self, result, size: c_size_t, stream):
        assert stream == self.stream
        buffer = np.full(size, 0xFF, np.uint8)  # NaN in every floating type
        self.buffers[buffer.ctypes.data] = buffer
        c_void_p.from_address(result).value = buffer.ctypes.data

    def hipFreeAsync(self, address, stream):
        assert stream == self.stream
        del self.buffers[address]

    def hipMemsetAsync(self, address, value: c_int, size: c_size_t, stream):
        assert stream == self.stream
        ctypes.memset(address, value, size)

    def hipMemcpy2DAsync(
        self,
        to,
        to_pitch: c_size_t,
        of,
        pitch: c_size_t,
        width: c_size_t,
        rows: c_size_t,
        kind: c_int,
        stream,
    ):
        assert stream == self.stream
        for row in range(rows):
            ctypes.memmove(to + row * to_pitch, of + row * pitch, width)

    # Handles and tensors

    def miopenCreateWithStream(self, result, stream):
        self.stream = stream
        self._create(result)

    def miopenSetStream(self, handle, stream):
        self.stream = stream

    def miopenSetTensorDescriptor(self, tensor, type: c_int, rank: c_int, dims, strides):
        self._set(tensor, type=type, dims=_integers(dims, rank), strides=_integers(strides, rank))

    def miopenSetTensor(self, handle, yd, y, value):
        self._array(yd, y)[...] = _number(value)

    def miopenScaleTensor(self, handle, yd, y, factor):
        self._array(yd, y)[...] *= _number(factor)

    def miopenTransformTensor(self, handle, alpha, xd, x, beta, yd, y):
        output = self._array(yd, y)
        output[...] = _number(alpha) * self._array(xd, x) + _number(beta) * output

    def miopenOpTensor(self, handle, operation: c_int, alpha1, ad, a, alpha2, bd, b, beta, cd, c):
        assert operation == 0
        a, b, c = self._row_major(ad, a), self._row_major(bd, b), self._row_major(cd, c)
        assert a.shape == c.shape
        c[...] = _number(alpha1) * a + _number(alpha2) * b + _number(beta) * c

    # Convolution

    def miopenInitConvolutionNdDescriptor(self, cd, rank: c_int, pads, strides, dilations, mode: c_int):
        assert mode == 0
        self._set(cd, sweep=tuple(_integers(values, rank) for values in (pads, strides, dilations)))

    def miopenSetConvolutionGroupCount(self, cd, groups: c_int):
        self._set(cd, groups=groups)

    def miopenSetConvolutionAttribute(self, cd, attribute: c_int, value: c_int):
        assert attribute == 1
        self._set(cd, deterministic=bool(value))

    def _workspace_size(self, handle, first, second, cd, third, size):
        c_size_t.from_address(size).value = max(FOUND.values())

    miopenConvolutionForwardGetWorkSpaceSize = miopenConvolutionBackwardDataGetWorkSpaceSize = _workspace_size
    miopenConvolutionBackwardWeightsGetWorkSpaceSize = _workspace_size

    def _problem(self, handle, *descriptors):
        return repr([handle, *(self.objects[each] for each in descriptors)])

    def _find(
        self,
        handle,
        ad,
        a,
        bd,
        b,
        cd,
        outd,
        out,
        wanted: c_int,
        count,
        results,
        work,
        size: c_size_t,
        _: c_bool,
    ):
        assert size >= max(FOUND.values())
        self._check_size(work, size)
        self._array(ad, a), self._array(bd, b)
        self._array(outd, out)[...] = np.nan  # Find runs its candidates.
        self._searched.add(self._problem(handle, ad, bd, cd, outd))
        found = list(FOUND.items())[:wanted]
        c_int.from_address(count).value = len(found)
        rows = [Performance(algorithm, place + 1, memory) for place, (algorithm, memory) in enumerate(found)]
        (Performance * len(rows)).from_address(results)[:] = rows

    miopenFindConvolutionForwardAlgorithm = miopenFindConvolutionBackwardDataAlgorithm = _find
    miopenFindConvolutionBackwardWeightsAlgorithm = _find

    def _convolve(
        self, handle, alpha, ad, a, bd, b, cd, algorithm: c_int, beta, outd, out, work, size: c_size_t
    ):
        _plain(alpha, beta)
        assert self._problem(handle, ad, bd, cd, outd) in self._searched, "no Find came first"
        assert size >= FOUND[algorithm]
        self._check_size(work, size)
        convolution = self.objects[cd]
        self.algorithms_run.append((algorithm, convolution.deterministic))
        a, b, out = self._array(ad, a), self._array(bd, b), self._array(outd, out)

        def forward(x, w):
            return operations.correlate(x, w, *convolution.sweep, convolution.groups)

        if self.calls[-1].endswith("Forward"):
            out[...] = forward(a, b)
        elif self.calls[-1].endswith("Data"):
            out[...] = operations.gradient(lambda x: forward(x, b), np.zeros(out.shape), a)
        else:
            out[...] = operations.gradient(lambda w: forward(b, w), np.zeros(out.shape), a)

    miopenConvolutionForward = miopenConvolutionBackwardData = miopenConvolutionBackwardWeights = _convolve

    def miopenConvolutionBackwardBias(self, handle, alpha, dyd, dy, beta, dbd, db):
        _plain(alpha, beta)
        if self.objects[dyd].type == BFLOAT16:
            return NOT_IMPLEMENTED
        self._row_major(dbd, db)[...] = self._row_major(dyd, dy).sum((0, 2, 3), keepdims=True)
        return 0

    # Operations of one input. Each descriptor holds its operation as `function`.

    def _forward(self, handle, descriptor, alpha, xd, x, beta, yd, y):
        _plain(alpha, beta)
        self._row_major(yd, y)[...] = self.objects[descriptor].function(self._row_major(xd, x))

    def _backward(self, handle, descriptor, alpha, yd, y, dyd, dy, xd, x, beta, dxd, dx):
        _plain(alpha, beta)
        function, output = self.objects[descriptor].function, self._row_major(dxd, dx)
        at = self._row_major(xd, x) if x else np.zeros(output.shape)
        output[...] = operations.gradient(function, at, self._row_major(dyd, dy))

    miopenActivationForward, miopenActivationBackward = _forward, _backward

    def miopenSetActivationDescriptor(self, descriptor, mode: c_int, a: c_double, b: c_double, _: c_double):
        self._set(descriptor, function=lambda x: _ACTIVATIONS[mode](x, a, b))

    def miopenSetNdPoolingDescriptor(self, descriptor, mode: c_int, rank: c_int, window, pads, strides):
        kind = ("max", "exclusive", "inclusive")[mode]
        extent = [_integers(values, rank) for values in (window, pads, strides)]
        self._set(descriptor, function=lambda x: operations.pool(x, kind, *extent), needs_work=kind == "max")

    def _set_index(self, descriptor, value: c_int):
        assert descriptor in self.objects

    miopenSetPoolingIndexType = miopenSetPoolingWorkSpaceIndexMode = _set_index

    def miopenSetLRNDescriptor(
        self, lrn, mode: c_int, n: c_int, alpha: c_double, beta: c_double, k: c_double
    ):
        assert mode == 1
        self._set(lrn, function=lambda x: operations.lrn(x, n, alpha, beta, k), needs_work=True)

    def miopenLRNGetWorkSpaceSize(self, yd, size):
        c_size_t.from_address(size).value = 4 * int(np.prod(self.objects[yd].dims))

    def miopenPoolingGetWorkSpaceSizeV2(self, pooling, yd, size):
        self.miopenLRNGetWorkSpaceSize(yd, size)

    def miopenLRNForward(self, handle, descriptor, alpha, xd, x, beta, yd, y, for_backward: c_bool, work):
        self._forward(handle, descriptor, alpha, xd, x, beta, yd, y)
        if for_backward:
            self.buffers[work][:] = 0

    def miopenPoolingForward(
        self, handle, pooling, alpha, xd, x, beta, yd, y, for_backward: c_bool, work, size: c_size_t
    ):
        self._check_size(work, size)
        self.miopenLRNForward(handle, pooling, alpha, xd, x, beta, yd, y, for_backward, work)

    def _backward_with_workspace(self, handle, descriptor, alpha, yd, y, dyd, dy, xd, x, beta, dxd, dx, work):
        if self.objects[descriptor].needs_work:
            assert not self.buffers[work].any(), "no forward pass filled the workspace"
        self._backward(handle, descriptor, alpha, yd, y, dyd, dy, xd, x, beta, dxd, dx)

    miopenPoolingBackward = miopenLRNBackward = _backward_with_workspace

    # Softmax and batch normalisation

    def miopenSoftmaxForward_V2(self, handle, alpha, xd, x, beta, yd, y, algorithm: c_int, mode: c_int):
        _plain(alpha, beta)
        axes = 1 if mode == 1 else (1, 2, 3)
        self._row_major(yd, y)[...] = operations.softmax(self._row_major(xd, x), axes, log=algorithm == 2)

    def miopenSoftmaxBackward_V2(
        self, handle, alpha, yd, y, dyd, dy, beta, dxd, dx, algorithm: c_int, mode: c_int
    ):
        _plain(alpha, beta)
        axes = 1 if mode == 1 else (1, 2, 3)
        y, dy = self._row_major(yd, y), self._row_major(dyd, dy)
        if algorithm == 2:
            self._row_major(dxd, dx)[...] = dy - np.exp(y) * dy.sum(axes, keepdims=True)
        else:
            self._row_major(dxd, dx)[...] = y * (dy - (y * dy).sum(axes, keepdims=True))

    def miopenBatchNormalizationForwardInference(
        self,
        handle,
        mode: c_int,
        alpha,
        beta,
        xd,
        x,
        yd,
        y,
        pd,
        scale,
        bias,
        mean,
        variance,
        epsilon: c_double,
    ):
        _plain(alpha, beta)
        scale, bias, mean, variance = (self._array(pd, each) for each in (scale, bias, mean, variance))
        self._array(yd, y)[...] = scale * (self._array(xd, x) - mean) / np.sqrt(variance + epsilon) + bias

    def miopenBatchNormalizationForwardTraining(
        self, handle, mode: c_int, alpha, beta, xd, x, yd, y, pd, scale, bias, momentum: c_double,
        running_mean, running_variance, epsilon: c_double, saved_mean, saved_inverse,
    ):  # fmt: skip
        _plain(alpha, beta)
        x, axes = self._array(xd, x), (0, 2, 3) if mode == 1 else 0
        scale, bias = self._array(pd, scale), self._array(pd, bias)
        self._array(yd, y)[...] = operations.normalise(x, scale, bias, axes, epsilon)
        mean, variance = x.mean(axes, keepdims=True), x.var(axes, keepdims=True)
        for address, value in (running_mean, mean), (running_variance, x.var(axes, ddof=1, keepdims=True)):
            running = self._array(pd, address)
            running += momentum * (value - running)
        self._array(pd, saved_mean)[...] = mean
        self._array(pd, saved_inverse)[...] = 1 / np.sqrt(variance + epsilon)

    def miopenBatchNormalizationBackward(
        self, handle, mode: c_int, data_alpha, data_beta, alpha, beta, xd, x, dyd, dy, dxd, dx,
        pd, scale, d_scale, d_bias, epsilon: c_double, saved_mean, saved_inverse,
    ):  # fmt: skip
        _plain(data_alpha, data_beta)
        _plain(alpha, beta)
        x, dy, scale = self._array(xd, x), self._array(dyd, dy), self._array(pd, scale)
        axes = (0, 2, 3) if mode == 1 else 0
        normal = (x - self._array(pd, saved_mean)) * self._array(pd, saved_inverse)
        self._array(pd, d_scale)[...] = (dy * normal).sum(axes, keepdims=True)
        self._array(pd, d_bias)[...] = dy.sum(axes, keepdims=True)
        centred = dy - dy.mean(axes, keepdims=True) - normal * (dy * normal).mean(axes, keepdims=True)
        self._array(dxd, dx)[...] = scale * self._array(pd, saved_inverse) * centred
