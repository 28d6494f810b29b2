import ctypes
import subprocess
from ctypes import byref, c_double, c_int, c_void_p

import numpy as np
import pytest

from hipify_py.catalogue.shimset import shim_root
from tests.shims.cudnn.fake_miopen import FakeMIOpen
from tests.shims.cudnn.names import implemented_names
from tests.shims.hip_headers import hip_include_flag


@pytest.fixture(scope="session")
def cudnn_library(tmp_path_factory):
    """The shim as a C library. It calls MIOpen through pointers, which have the real prototypes."""
    names = implemented_names()
    lines = [
        "#include <hipify/hip/hip_runtime_api.h>",
        "typedef struct miopenTensorArgument_t miopenTensorArgument_t;",
        "#include <miopen/miopen.h>",
        *(
            f"__typeof__({name}) *fake_{name};\n#undef {name}\n#define {name} fake_{name}"
            for name in FakeMIOpen.functions()
        ),
        "#include <hipify/cudnn.h>",
        *(f"__typeof__({name}) *our_{name} = {name};" for name in names if name.startswith("cudnn")),
        *(f"double our_{name} = {name};" for name in names if name.startswith("CUDNN")),
    ]
    library = tmp_path_factory.mktemp("cudnn") / "libcudnn_shim.so"
    flags = ["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-Wl,--no-undefined", f"-I{shim_root()}"]
    command = ["gcc", *flags, *hip_include_flag(), "-x", "c", "-", "-o", library]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
    return ctypes.CDLL(str(library))


class Cudnn:
    """`cudnn.SetStream(...)` calls the shim and returns its status; `cudnn.DATA_FLOAT` is a constant."""

    def __init__(self, library, miopen):
        self._library = library
        self._callbacks = {name: miopen.callback(name) for name in miopen.functions()}
        for name, callback in self._callbacks.items():
            c_void_p.in_dll(library, f"fake_{name}").value = ctypes.cast(callback, c_void_p).value
        self.handle = self.create("")

    def __getattr__(self, name):
        if name.isupper():
            return int(c_double.in_dll(self._library, f"our_CUDNN_{name}").value)
        function = ctypes.CFUNCTYPE(c_int)(c_void_p.in_dll(self._library, f"our_cudnn{name}").value)
        return lambda *arguments: function(*map(_as_c, arguments))

    def create(self, kind):
        descriptor = c_void_p()
        assert getattr(self, f"Create{kind}Descriptor" if kind else "Create")(byref(descriptor)) == 0
        return descriptor

    def described(self, kind, setter, *fields):
        descriptor = self.create(kind)
        assert getattr(self, setter)(descriptor, *fields) == 0
        return descriptor

    def shape(self, array, type=None):
        own_type = self.DATA_HALF if array.dtype == np.float16 else self.DATA_FLOAT
        strides = tuple(stride // array.itemsize for stride in array.strides)
        fields = own_type if type is None else type, array.ndim, array.shape, strides
        return self.described("Tensor", "SetTensorNdDescriptor", *fields)

    def tensor(self, array):
        return self.shape(array), array

    def filter(self, array):
        layout = self.TENSOR_NCHW if array.flags.c_contiguous else self.TENSOR_NHWC
        type = self.DATA_HALF if array.dtype == np.float16 else self.DATA_FLOAT
        return self.described("Filter", "SetFilterNdDescriptor", type, layout, array.ndim, array.shape), array


def _as_c(argument):
    if isinstance(argument, np.ndarray):
        return c_void_p(argument.ctypes.data)
    if isinstance(argument, np.float32):  # An alpha or a beta
        return byref(ctypes.c_float(argument))
    if isinstance(argument, tuple):
        return (c_int * len(argument))(*argument)
    return c_double(argument) if isinstance(argument, float) else argument


@pytest.fixture
def miopen():
    return FakeMIOpen()


@pytest.fixture
def cudnn(cudnn_library, miopen):
    """Every test also checks that MIOpen's rules were kept, and that nothing of MIOpen's or HIP's leaked."""
    shim = Cudnn(cudnn_library, miopen)
    yield shim
    assert shim.Destroy(shim.handle) == 0
    assert (miopen.faults, miopen.objects, miopen.buffers) == ([], {}, {})
