"""Calls AMD's libraries and compares with NumPy. Runs under the emulator: `python -m THIS_MODULE CHECK`."""

import ctypes
import sys
from ctypes import byref, c_size_t, c_uint64, c_void_p

import numpy as np

RANDOM = np.random.default_rng(1)
HIP = ctypes.CDLL("libamdhip64.so")


def call(library, name, *arguments):
    status = getattr(library, name)(*arguments)
    assert status == 0, f"{name} returned {status}"


def upload(array):
    address = c_void_p()
    call(HIP, "hipMalloc", byref(address), c_size_t(array.nbytes))
    call(HIP, "hipMemcpyHtoD", address, array.tobytes(), c_size_t(array.nbytes))
    return address


def download(address, like):
    array = np.empty(like.shape, like.dtype)
    call(HIP, "hipDeviceSynchronize")
    call(HIP, "hipMemcpyDtoH", c_void_p(array.ctypes.data), address, c_size_t(array.nbytes))
    return array


def gemm(inputs, outputs, sums):
    """Small integers make every product exact, so a misplaced element cannot hide in a tolerance."""
    # hipBLAS leads to the rocBLAS of its own release, whose symbols a lookup finds as well.
    rocblas, handle = ctypes.CDLL("libhipblas.so"), c_void_p()
    call(rocblas, "rocblas_create_handle", byref(handle))
    codes = {np.float16: 150, np.float32: 151, np.float64: 152, np.int8: 160, np.int32: 162}
    as_is, transposed = 111, 112
    for m, n, k, transposes in [
        (15, 2, 24, False),
        (128, 128, 64, False),
        (131, 77, 45, False),
        (96, 130, 70, True),
    ]:
        a, b = (RANDOM.integers(-3, 4, shape).astype(inputs) for shape in [(m, k), (k, n)])
        c = RANDOM.integers(-3, 4, (m, n)).astype(outputs)
        alpha, beta, result = np.array([2], sums), np.array([-1], sums), upload(c.T)
        arguments = [handle, transposed if transposes else as_is, as_is, m, n, k, c_void_p(alpha.ctypes.data)]
        arguments += [upload(a if transposes else a.T), codes[inputs], k if transposes else m]
        arguments += [upload(b.T), codes[inputs], k, c_void_p(beta.ctypes.data)]
        arguments += [result, codes[outputs], m] * 2
        call(rocblas, "rocblas_gemm_ex", *arguments, codes[sums], 0, 0, 0)
        np.testing.assert_array_equal(
            download(result, c.T).T, 2 * a.astype(int) @ b.astype(int) - c.astype(int)
        )


def philox(seed, count):
    """Philox 4x32 with ten rounds (Salmon and others, 2011), on the counters from zero up."""
    words = np.zeros((4, count // 4), np.uint64)
    words[0] = np.arange(count // 4)
    key, mask = [seed & 0xFFFFFFFF, seed >> 32], np.uint64(0xFFFFFFFF)
    for _ in range(10):
        first, second = words[0] * np.uint64(0xD2511F53), words[2] * np.uint64(0xCD9E8D57)
        words = (
            np.array([second >> 32 ^ words[1] ^ key[0], second, first >> 32 ^ words[3] ^ key[1], first])
            & mask
        )
        key = [(key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32]
    return words.T.ravel().astype(np.uint32)


def random_numbers():
    rocrand, philox_kind, seed, count = ctypes.CDLL("librocrand.so"), 404, 0x123456789ABC, 20_000

    def generate(function, dtype, *parameters):
        generator, like = c_void_p(), np.zeros(count, dtype)
        call(rocrand, "rocrand_create_generator", byref(generator), philox_kind)
        call(rocrand, "rocrand_set_seed", generator, c_uint64(seed))
        call(rocrand, function, generator, numbers := upload(like), c_size_t(count), *parameters)
        return download(numbers, like)

    bits = philox(seed, count)
    np.testing.assert_array_equal(generate("rocrand_generate", np.uint32), bits)
    uniform = (bits + 1.0) / 2**32
    np.testing.assert_allclose(generate("rocrand_generate_uniform", np.float32), uniform, atol=2e-7)
    # Box and Muller's transform, on pairs of those.
    radius, angle = np.sqrt(-2 * np.log(uniform[::2])), 2 * np.pi * uniform[1::2]
    normal = generate("rocrand_generate_normal", np.float32, ctypes.c_float(0), ctypes.c_float(1))
    np.testing.assert_allclose(
        normal, np.stack([np.sin(angle), np.cos(angle)], 1).ravel() * radius.repeat(2), atol=1e-4
    )


def fourier_transforms():
    hipfft, forward = ctypes.CDLL("libhipfft.so"), -1
    for dtype, kind, name, shape, tolerance in [
        (np.complex64, 0x29, "C2C", (360,), 1e-4),
        (np.complex128, 0x69, "Z2Z", (4, 8), 1e-12),
    ]:
        signal = (RANDOM.normal(size=shape) + 1j * RANDOM.normal(size=shape)).astype(dtype)
        plan, spectrum = c_void_p(), upload(signal)
        call(hipfft, f"hipfftPlan{len(shape)}d", byref(plan), *shape, kind, *([1] if len(shape) == 1 else []))
        call(hipfft, f"hipfftExec{name}", plan, upload(signal), spectrum, forward)
        np.testing.assert_allclose(download(spectrum, signal), np.fft.fftn(signal), atol=tolerance)


CHECKS = {
    "gemm-f32": lambda: gemm(np.float32, np.float32, np.float32),
    "gemm-f16": lambda: gemm(np.float16, np.float16, np.float32),
    "gemm-f16-to-f32": lambda: gemm(np.float16, np.float32, np.float32),
    "gemm-f64": lambda: gemm(np.float64, np.float64, np.float64),
    "gemm-i8": lambda: gemm(np.int8, np.int32, np.int32),
    "random-numbers": random_numbers,
    "fourier-transforms": fourier_transforms,
}

if __name__ == "__main__":
    CHECKS[sys.argv[1]]()
