"""The cuDNN shim as the tests see it: NumPy arrays in, results written back to them."""

import numpy as np

TYPES = {"float32": "FLOAT", "float16": "HALF", "uint16": "BFLOAT16"}


class Cudnn:
    """`cudnn.SetStream(...)` calls the shim and returns its status; `cudnn.DATA_FLOAT` is a constant.

    `calls` lists what the shim has called of MIOpen and HIP.
    """

    def __init__(self, ask):
        self.ask = ask
        self.calls = []
        self.handle = self.create("")

    def __getattr__(self, name):
        if name.isupper():
            return self.ask("constant", name)
        return lambda *arguments: self._call(name, arguments)

    def create(self, kind):
        descriptor = np.zeros(1, np.uintp)
        assert getattr(self, f"Create{kind}Descriptor" if kind else "Create")(descriptor) == 0
        return int(descriptor[0])

    def described(self, kind, setter, *fields):
        descriptor = self.create(kind)
        assert getattr(self, setter)(descriptor, *fields) == 0
        return descriptor

    def shape(self, array, type=None):
        strides = tuple(stride // array.itemsize for stride in array.strides)
        fields = self._type_of(array) if type is None else type, array.ndim, array.shape, strides
        return self.described("Tensor", "SetTensorNdDescriptor", *fields)

    def tensor(self, array):
        return self.shape(array), array

    def filter(self, array):
        layout = self.TENSOR_NCHW if array.flags.c_contiguous else self.TENSOR_NHWC
        fields = self._type_of(array), layout, array.ndim, array.shape
        return self.described("Filter", "SetFilterNdDescriptor", *fields), array

    def _type_of(self, array):
        return getattr(self, f"DATA_{TYPES[array.dtype.name]}")

    def _call(self, name, arguments):
        # Views of one array share one buffer, so that an operation in place is one on the device too.
        owners = {id(_owner(each)): _owner(each) for each in arguments if isinstance(each, np.ndarray)}
        memories = [owner.ravel("K").view(np.uint8) for owner in owners.values()]
        is_data = [owner.dtype.kind == "f" or owner.dtype == np.uint16 for owner in owners.values()]
        encoded = [_encode(each, list(owners)) for each in arguments]
        status, results, calls = self.ask("call", name, encoded, list(zip(memories, is_data, strict=True)))
        for memory, result in zip(memories, results, strict=True):
            memory[:] = result
        self.calls += calls
        return status


def _owner(array):
    return array if array.base is None else array.base


def _encode(argument, owners):
    if isinstance(argument, np.ndarray):
        return "buffer", (
            owners.index(id(_owner(argument))),
            argument.ctypes.data - _owner(argument).ctypes.data,
        )
    if isinstance(argument, np.float32):  # An alpha or a beta
        return "factor", float(argument)
    if isinstance(argument, tuple):
        return "integers", argument
    return ("double", argument) if isinstance(argument, float) else ("integer", argument or 0)
