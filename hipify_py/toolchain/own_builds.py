"""Run a project's own build in a copy of its tree. Each method returns the products by name."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Callable, Sequence
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.cmake_build import build_with_cmake
from hipify_py.toolchain.configuration import forget_other_configuration, unnoticed_inputs
from hipify_py.toolchain.mirror import files_under
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.products import has_binary, without_working_files
from hipify_py.toolchain.programs import require_program, run_step
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.stand_in.toolkit import Toolkit
from hipify_py.toolchain.stand_in.toolkit_paths import with_toolkit
from hipify_py.toolchain.systems import ENTRY_FILES
from hipify_py.toolchain.units import TreeFile
from hipify_py.toolchain.workspace import Workspace

Products = dict[str, Path]

_INSTALL_THE_EXTRA = "Install it, or hipify-py with its `build` extra."
_BOOTSTRAP_SCRIPTS = ("autogen.sh", "bootstrap", "bootstrap.sh")


class OwnBuild:
    def __init__(self, plan: Plan, rocm: Rocm) -> None:
        self._plan = plan
        self._workspace = Workspace(plan)
        self._toolkit: Path | None = None
        self._identity = [plan.kind, plan.settings.project, *unnoticed_inputs(plan)]
        self._environment = {**plan.target.environment, **self._workspace.environment}
        if plan.uses_stand_in:
            toolkit = Toolkit(plan, rocm, self._workspace.root)
            toolkit.write()
            self._toolkit = toolkit.folder
            self._identity += toolkit.identity
            self._environment |= toolkit.environment
            self._environment["PATH"] += os.pathsep + sysconfig.get_path("scripts")
        else:
            self._identity += [str(rocm.hipcc), rocm.hip_release]
            self._environment |= {
                "HIPIFY_HIPCC": str(rocm.hipcc),
                "HIPIFY_ROCM_PATH": str(rocm.root),
                "GPU_TARGETS": " ".join(plan.target.architectures),
            }

    def run(self) -> Products:
        self._require_entry_file()
        if self._plan.kind in ("make", "autotools", "command"):
            self._workspace.add_shortcut(self._plan.work / self._plan.kind)
        builders = {
            "cmake": self._cmake,
            "make": self._make,
            "meson": self._meson,
            "autotools": self._autotools,
            "cargo": self._cargo,
            "command": self._command,
        }
        return builders[self._plan.kind]()

    def _cmake(self) -> Products:
        def build() -> Products:
            options = [f"-DCMAKE_CUDA_COMPILER={self._toolkit}/bin/nvcc"]
            options += self._with_toolkit(self._plan.settings.cmake_options)
            return build_with_cmake(
                self._plan, self._workspace.project, options, self._environment, self._identity
            )

        return self._beside_the_copy(build, self._plan.settings.cmake_options)

    def _meson(self) -> Products:
        return self._beside_the_copy(self._run_meson, self._plan.settings.options)

    def _cargo(self) -> Products:
        return self._beside_the_copy(self._run_cargo, self._plan.settings.options)

    def _make(self) -> Products:
        return self._in_the_copy(self._run_make)

    def _autotools(self) -> Products:
        return self._in_the_copy(self._run_make, prepare=self._configure)

    def _command(self) -> Products:
        """Nothing says that a command can run twice in one folder, so it always gets a fresh copy."""
        self._workspace.open(self._identity, self._toolkit)
        self._workspace.start_afresh(keep_times=True)
        [command] = self._with_toolkit([self._plan.settings.command or ""])
        jobs = dict.fromkeys(("CMAKE_BUILD_PARALLEL_LEVEL", "CARGO_BUILD_JOBS"), str(self._plan.jobs))
        if self._plan.jobs_were_given:
            self._environment |= jobs | {"MAKEFLAGS": f"-j{self._plan.jobs}"}
        self._step("the command", [shutil.which("bash") or "/bin/sh", "-c", command])
        return self._made()

    def _beside_the_copy(self, build: Callable[[], Products], options: Sequence[str]) -> Products:
        """For a system that knows what each product depends on, and has a folder for its objects."""
        workspace = self._workspace
        changed = workspace.open([*self._identity, *options], self._toolkit)
        if changed is None:
            workspace.start_afresh(keep_times=False)
        else:
            workspace.update(changed)
            if any(not name.endswith(".rs") for name in changed):
                # A build script of Cargo's seldom declares the headers that its CUDA files read.
                workspace.update(
                    {file.compiled for file in self._plan.files if file.source.endswith("build.rs")}
                )
        workspace.close()
        products = build()
        return self._made() | products

    def _in_the_copy(self, build: Callable[[], None], prepare: Callable[[], None] = lambda: None) -> Products:
        """A Makefile is trusted to know only which source each object comes from."""
        settings, workspace = self._plan.settings, self._workspace
        arguments = [*settings.targets, *settings.make_variables, *settings.options]
        changed = workspace.open([*self._identity, *arguments], self._toolkit)
        is_done = False
        if changed is not None and workspace.has_all(changed) and all(map(self._is_compiled_alone, changed)):
            before = workspace.made()
            workspace.update(changed)
            build()
            is_done = not changed or workspace.made() != before
        if not is_done:
            workspace.start_afresh(keep_times=True)
            prepare()
            build()
        workspace.close()
        return self._made()

    def _is_compiled_alone(self, name: str) -> bool:
        return TreeFile(name, name).language is not None and not self._workspace.is_included(name)

    def _run_make(self) -> None:
        settings = self._plan.settings
        goals = self._with_toolkit([*settings.make_variables, *settings.targets])
        self._step(
            "make", [require_program("make", "Install GNU Make."), f"-j{self._plan.jobs}", "--", *goals]
        )

    def _configure(self) -> None:
        project = self._workspace.project
        if not (project / "configure").exists():
            if script := next((name for name in _BOOTSTRAP_SCRIPTS if (project / name).is_file()), None):
                self._environment["NOCONFIGURE"] = "1"
                self._step(script, _script(project / script))
            else:
                self._step(
                    "autoreconf", [require_program("autoreconf", "Install autoconf and automake."), "-i"]
                )
        self._step(
            "configure", [*_script(project / "configure"), *self._with_toolkit(self._plan.settings.options)]
        )

    def _run_meson(self) -> Products:
        plan = self._plan
        meson = require_program("meson", _INSTALL_THE_EXTRA)
        binary, stage, prefix = plan.work / "meson", plan.work / "stage", plan.destinations[0]
        options = self._with_toolkit(plan.settings.options)
        if not any("buildtype" in option for option in options):
            options.insert(0, "--buildtype=release")
        setup = [meson, "setup", str(binary), f"--prefix={prefix}", "--libdir=lib", *options]
        # A script may have listed the sources while Meson was set up.
        names = [file.source for file in plan.files]
        forget_other_configuration(binary, [sys.executable, *setup, *self._identity, *names])
        if not (binary / "build.ninja").exists():
            self._step("Meson", setup, quiet=not plan.verbose)
        verbose = ["--verbose"] * plan.verbose
        self._step(
            "the build", [meson, "compile", "-C", binary, f"-j{plan.jobs}", *verbose, *plan.settings.targets]
        )
        shutil.rmtree(stage, ignore_errors=True)
        if not plan.settings.targets:
            install = [meson, "install", "-C", str(binary), "--no-rebuild", f"--destdir={stage}"]
            self._step("installing", install, quiet=not plan.verbose)
        installed = dict(files_under(stage / prefix.relative_to(prefix.anchor)))
        return installed if has_binary(installed) else without_working_files(files_under(binary)) | installed

    def _run_cargo(self) -> Products:
        plan = self._plan
        cargo = require_program("cargo", "Install Rust.")
        binary = plan.work / "cargo"
        # Cargo follows a change of features itself, without compiling every dependency again.
        others = [word for word in plan.settings.options if not word.startswith("--features=")]
        forget_other_configuration(binary, [*self._identity, *others])
        has_profile = any(word.startswith(("--profile", "--release")) for word in plan.settings.options)
        options = [*["--release"] * (not has_profile), *["--verbose"] * plan.verbose, *plan.settings.options]
        self._step("Cargo", [cargo, "build", f"-j{plan.jobs}", f"--target-dir={binary}", *options])
        # Cargo marks each profile's folder with a lock. The products lie directly in it.
        profiles = [lock.parent for lock in binary.rglob(".cargo-lock")]
        files = (
            path for one in profiles for path in [*one.iterdir(), *one.glob("examples/*")] if path.is_file()
        )
        return without_working_files((path.name, path) for path in files)

    def _require_entry_file(self) -> None:
        plan = self._plan
        mirrored = {plan.source / file.source for file in plan.files}
        entries = [plan.source / plan.settings.project / name for name in ENTRY_FILES.get(plan.kind, ())]
        if (present := [path for path in entries if path.exists()]) and mirrored.isdisjoint(present):
            raise HipifyError(
                f"{present[0]} is left out by .gitignore or by the settings, so the build cannot use it. "
                "Change `include` or `exclude`, or set respect-gitignore = false."
            )

    def _made(self) -> Products:
        return without_working_files((self._workspace.name_of(path), path) for path in self._workspace.made())

    def _with_toolkit(self, words: Sequence[str]) -> list[str]:
        return [with_toolkit(self._toolkit, word) for word in words]

    def _step(self, name: str, command: Sequence[str | Path], *, quiet: bool = False) -> None:
        run_step(name, command, self._environment, folder=self._workspace.project, quiet=quiet)


def _script(path: Path) -> list[str]:
    """An archive may have lost the permission to run it."""
    return [*(["/bin/sh"] if not os.access(path, os.X_OK) else []), f"./{path.name}"]
