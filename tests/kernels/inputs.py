"""Input data that is the same on every machine and with every version of NumPy."""

import hashlib

import numpy as np


def random_bits(seed: str, count: int, dtype: type | np.dtype) -> np.ndarray:
    size = count * np.dtype(dtype).itemsize
    return np.frombuffer(hashlib.shake_128(seed.encode()).digest(size), dtype).copy()


def integers(seed: str, count: int, dtype: type | np.dtype) -> np.ndarray:
    """Random values, about one in eight of them zero, one or at a limit of the signed or unsigned type."""
    unsigned = np.dtype(f"u{np.dtype(dtype).itemsize}")
    top = int(np.iinfo(unsigned).max)
    edges = np.array([0, 1, top, top // 2, top // 2 + 1], unsigned)
    choice = random_bits(seed + " edges", count, np.uint8) % (8 * len(edges))
    values = random_bits(seed, count, unsigned)
    return np.where(choice < len(edges), edges[choice % len(edges)], values).view(dtype)


def floats(seed: str, count: int, dtype: type | np.dtype, low: float = -4, high: float = 4) -> np.ndarray:
    fractions = (random_bits(seed, count, np.uint64) >> np.uint64(11)) / 2.0**53
    return (low + fractions * (high - low)).astype(dtype)
