"""CUDA kernels, what they computed on an NVIDIA GPU, and the comparison with their translations."""
