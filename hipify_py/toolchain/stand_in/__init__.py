"""What looks like a CUDA toolkit to a project's own build, and compiles for AMD's GPUs.

`toolkit` writes the folder. Its programs start in `main`, once for each call of a compiler, so the modules
that `main` imports load neither the translator nor any library until they must.
"""
