"""The findings that CMake files and Makefiles share."""

from hipify_py.core.findings import Code, Severity

USE_THE_STAND_IN = (
    "Build with `hipify-py build`, which runs the project's own build with a stand-in for nvcc."
)

NOT_TRANSLATED = Code(
    id="HP701",
    name="build-file-not-translated",
    severity=Severity.WARNING,
    summary="A build file that mentions CUDA was copied without being translated.",
    documentation="Only CMake files and Makefiles are translated, and not one with a syntax error or a "
    "template such as `Makefile.am`. Meson, autotools, Cargo and scripts still ask for nvcc, so the HIP tree "
    "does not build with them. `hipify-py build` does: it runs them with a stand-in for the CUDA toolkit. "
    "To build the HIP tree without hipify-py, write an override for the file.",
)
UNSUPPORTED_OPTION = Code(
    id="HP702",
    name="unsupported-nvcc-option",
    severity=Severity.ERROR,
    summary="The build asks nvcc for something that hipcc cannot make.",
    documentation="PTX, OptiX IR and a separate device link exist only for NVIDIA's GPUs. The option is left "
    "as written, so that the step fails instead of making something else. The finding says what to use.",
)
UNSUPPORTED_LIBRARY = Code(
    id="HP703",
    name="unsupported-library",
    severity=Severity.ERROR,
    summary="The build links one of NVIDIA's libraries for which there is no translation.",
    documentation="NPP, nvJPEG, CUPTI and the like have no equivalent with the same interface in ROCm. Make "
    "the part that needs the library optional, or write an override for the build file.",
)
NEEDS_REVIEW = Code(
    id="HP704",
    name="build-step-needs-review",
    severity=Severity.WARNING,
    summary="A build step depends on NVIDIA's tools or numbering, and may not do what it did.",
    documentation="The step runs a tool such as `cuobjdump`, reads nvcc's version, compares compute "
    "capabilities or searches for one of NVIDIA's packages. Check what it does on a machine without CUDA, "
    "then suppress the finding or write an override for the build file.",
)
LEAVES_THE_TREE = Code(
    id="HP705",
    name="path-leaves-the-tree",
    severity=Severity.WARNING,
    summary="A build file names a path above the source folder.",
    documentation="What lies there is not translated, and from the output folder the same path may lead "
    "somewhere else. Make `source` a folder that holds both, narrow it with `include`, and name the folder "
    "of this build file in `build.project`.",
)
