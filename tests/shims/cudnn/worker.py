"""Calls the cuDNN shim inside an emulated process, for tests that run outside it.

Requests and answers are pickled over the standard streams. Arrays of floats go to the device for a call, and
every array comes back as the call left it.
"""

import ctypes
import os
import pickle
import sys
from ctypes import byref, c_double, c_int, c_size_t, c_void_p

import numpy as np

HOST_TO_DEVICE, DEVICE_TO_HOST = 1, 2


class Shim:
    def __init__(self, path):
        # The library links HIP, so HIP's functions are found through it.
        self._library = ctypes.CDLL(path)

    def constant(self, name):
        return int(c_double.in_dll(self._library, f"our_CUDNN_{name}").value)

    def create_stream(self):
        stream = c_void_p()
        assert self._library.hipStreamCreateWithFlags(byref(stream), 1) == 0
        return stream.value

    def fail(self, function, status):
        self._library.spy_fail(function.encode(), status)

    def call(self, name, arguments, buffers):
        """An argument is (kind, value). A "buffer" is an index into `buffers` and an offset."""
        addresses = [self._upload(each) if on_device else each.ctypes.data for each, on_device in buffers]
        converters = {
            "buffer": lambda place: c_void_p(addresses[place[0]] + place[1]),
            "factor": lambda value: byref(ctypes.c_float(value)),
            "integers": lambda values: (c_int * len(values))(*values),
            "double": c_double,
            "integer": c_size_t,
        }
        function = ctypes.CFUNCTYPE(c_int)(c_void_p.in_dll(self._library, f"our_cudnn{name}").value)
        status = function(*(converters[kind](value) for kind, value in arguments))
        assert self._library.hipDeviceSynchronize() == 0
        for (buffer, on_device), address in zip(buffers, addresses, strict=True):
            if on_device:
                self._copy(buffer.ctypes.data, address, buffer.nbytes, DEVICE_TO_HOST)
                assert self._library.hipFree(c_void_p(address)) == 0
        self._library.spy_calls.restype = ctypes.c_char_p
        return status, [buffer for buffer, _ in buffers], self._library.spy_calls().decode().split()

    def _upload(self, buffer: np.ndarray):
        address = c_void_p()
        assert self._library.hipMalloc(byref(address), c_size_t(buffer.nbytes)) == 0
        self._copy(address.value, buffer.ctypes.data, buffer.nbytes, HOST_TO_DEVICE)
        return address.value

    def _copy(self, to, source, size, direction):
        assert self._library.hipMemcpy(c_void_p(to), c_void_p(source), c_size_t(size), direction) == 0


def serve():
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What MIOpen prints must not mix with the answers.
    shims = {}
    while sys.stdin.buffer.peek(1):
        library, method, *arguments = pickle.load(sys.stdin.buffer)
        if library not in shims:
            shims[library] = Shim(library)
        pickle.dump(getattr(shims[library], method)(*arguments), answers)
        answers.flush()


if __name__ == "__main__":
    serve()
