"""The mathematics of the layers, in NumPy. Arrays are indexed N, C, spatial."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def gradient(function, at, output_gradient):
    """The gradient of sum(function(x) * output_gradient), by central differences."""
    step = 1e-5
    result = np.zeros(at.shape)
    for index in np.ndindex(at.shape):
        nudge = np.zeros(at.shape)
        nudge[index] = step
        result[index] = ((function(at + nudge) - function(at - nudge)) * output_gradient).sum() / (2 * step)
    return result


def _windows(x, window, pads, strides, fill):
    padded = np.pad(x, [(0, 0), (0, 0), *((pad, pad) for pad in pads)], constant_values=fill)
    every = sliding_window_view(padded, window, axis=tuple(range(2, x.ndim)))
    return every[(slice(None), slice(None), *(slice(None, None, stride) for stride in strides))]


def correlate(x, w, pads, strides, dilations, groups):
    reach = [(taps - 1) * dilation + 1 for taps, dilation in zip(w.shape[2:], dilations, strict=True)]
    windows = _windows(x, reach, pads, strides, 0)[(..., *(slice(None, None, step) for step in dilations))]
    places, taps = "def"[: len(pads)], "tuv"[: len(pads)]
    pairs = zip(np.split(windows, groups, 1), np.split(w, groups), strict=True)
    return np.concatenate([np.einsum(f"nc{places}{taps},kc{taps}->nk{places}", *pair) for pair in pairs], 1)


def pool(x, kind, window, pads, strides):
    windows = _windows(x, window, pads, strides, 0 if kind == "inclusive" else np.nan)
    return (np.nanmax if kind == "max" else np.nanmean)(windows, axis=tuple(range(-len(window), 0)))


def softmax(x, axes, log):
    logarithm = x - np.log(np.exp(x).sum(axes, keepdims=True))
    return logarithm if log else np.exp(logarithm)


def normalise(x, scale, bias, axes, epsilon):
    return scale * (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + epsilon) + bias


def lrn(x, window, alpha, beta, k):
    squares = np.pad(x * x, [(0, 0), (window // 2, window // 2), (0, 0), (0, 0)])
    return x / (k + alpha / window * sliding_window_view(squares, window, axis=1).sum(-1)) ** beta
