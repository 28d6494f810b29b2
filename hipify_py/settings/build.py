"""The `[tool.hipify-py.build]` table."""

from dataclasses import dataclass, field

from hipify_py.core.errors import HipifyError
from hipify_py.settings.checks import refuse_wrong_shapes

OWN_BUILDS = ("cmake", "make", "meson", "autotools", "cargo", "pytorch", "command")
KINDS = ("auto", *OWN_BUILDS, "extension", "shared-library", "program", "code-objects")
WAYS = ("auto", "stand-in", "translation")


@dataclass(frozen=True)
class BuildSettings:
    """What `hipify-py build` and `hipify-py verify` compile, and how."""

    kind: str = field(
        default="auto",
        metadata={
            "doc": "What to build. `cmake`, `make`, `meson`, `autotools`, `cargo`, `pytorch` and `command` "
            "run the project's own build, and `auto` picks whichever is there. "
            "`extension`, `shared-library`, `program` and `code-objects` compile `sources`."
        },
    )
    project: str = field(
        default=".",
        metadata={
            "doc": "The folder in which the project's own build starts, relative to the source folder."
        },
    )
    architectures: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "The targets to build for when neither `--arch` nor the environment names any."},
    )
    directory: str = field(
        default="build",
        metadata={"doc": "The folder that receives `<arch>/`, relative to the settings file."},
    )
    name: str | None = field(
        default=None,
        metadata={"doc": "The name of the module, library, program or wheel."},
    )
    sources: tuple[str, ...] = field(
        default=(),
        metadata={
            "doc": "Globs of the files to compile, relative to the source folder and by their CUDA names. "
            "`**/` searches subfolders, and a leading `!` takes files away. Empty means every C, C++ and "
            "CUDA file."
        },
    )
    include_dirs: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "Header folders, absolute or relative to the source folder."},
    )
    defines: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "Macros to define, as `NAME` or `NAME=VALUE`."},
    )
    flags: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "More compiler flags for CUDA files, in nvcc's spelling. They are translated."},
    )
    hip_flags: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "More compiler flags for AMD targets alone, passed as written."},
    )
    libraries: tuple[str, ...] = field(
        default=(),
        metadata={
            "doc": "Libraries to link, as `-l` names or absolute paths. CUDA's are translated, and those "
            "that the translation needs are added automatically."
        },
    )
    targets: tuple[str, ...] = field(
        default=(),
        metadata={
            "doc": "The CMake, make or Meson targets to build, instead of the default ones. make also takes "
            "`NAME=VALUE` here."
        },
    )
    cmake_options: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "More arguments for CMake's configure step, such as `-DBUILD_TESTING=OFF`."},
    )
    cpu_cmake_options: tuple[str, ...] = field(
        default=("-DWITH_CUDA=OFF",),
        metadata={"doc": "The CMake arguments that turn the project's CUDA code off, for `--arch cpu`."},
    )
    wheel_version: str = field(
        default="0.1.0",
        metadata={"doc": "The wheel's version. The toolchain and targets are added as its local part."},
    )
    wheel_dependencies: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "The requirements that the wheel declares."},
    )
    command: str | None = field(
        default=None,
        metadata={"doc": "A shell command that builds the project. It runs with the stand-in toolkit."},
    )
    make_variables: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "Variables for make's command line, as `NAME=VALUE`."},
    )
    options: tuple[str, ...] = field(
        default=(),
        metadata={"doc": "More arguments for `meson setup`, `configure`, `cargo build` or `setup.py build`."},
    )
    via: str = field(
        default="auto",
        metadata={
            "doc": "How CMake and make build for AMD. `stand-in` runs the project's own files with the "
            "stand-in toolkit, and `translation` those of the HIP tree. `auto` is `stand-in`, unless the "
            "settings depend on the translated files."
        },
    )

    def __post_init__(self) -> None:
        refuse_wrong_shapes(self)
        if self.via not in WAYS:
            raise HipifyError(f"build.via is {self.via!r}; write one of {', '.join(WAYS)}")
        if self.command is not None and not self.command.strip():
            raise HipifyError("build.command is empty")
        for variable in self.make_variables:
            if not variable.partition("=")[0].strip() or "=" not in variable:
                raise HipifyError(f"the make variable {variable!r} must be NAME=VALUE")
        if self.kind not in KINDS:
            raise HipifyError(f"build.kind is {self.kind!r}; write one of {', '.join(KINDS)}")
        if self.project.startswith("/") or ".." in self.project.split("/"):
            raise HipifyError(f"build.project is {self.project!r}; write a path below the source folder")
        if self.name is not None and (not self.name.strip(".") or "/" in self.name):
            raise HipifyError(f"build.name is {self.name!r}; write a plain name, with no folder")
