"""The cuDNN shim on the real MIOpen, on an emulated GPU."""

import os
import pickle
import re
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from hipify_py.catalogue.shimset import link_libraries, shim_files, shim_root
from hipify_py.settings import Settings
from tests.emulating import emulate_command
from tests.shims.cudnn.client import Cudnn
from tests.shims.hip_headers import hip_include_flag, hip_major_version
from tests.shims.promised_names import promised_names

HERE = Path(__file__).parent
ARCHITECTURE = "gfx1100"
COMPILERS = {"gcc": ["gcc", "-x", "c"], "hipcc": ["hipcc", "-x", "hip", f"--offload-arch={ARCHITECTURE}"]}


def build_library(compiler, folder):
    """The shim as a library, with a pointer to each function and the value of each constant."""
    shims = shim_files(["hipify/cudnn.h"], Settings())
    own_text = b"".join(text for name, text in shims.items() if "cudnn" in name).decode()
    spied = set(re.findall(r"\b(miopen[A-Z]\w+|hipMallocAsync|hipFreeAsync)\(", own_text))
    names = [name for name in promised_names("cudnn") if not re.search("(_t|Struct|Context|_H_)$", name)]
    lines = [
        "#include <hipify/hip/hip_runtime.h>",
        "typedef struct miopenTensorArgument_t miopenTensorArgument_t;",
        "#include <miopen/miopen.h>",
        '#include "spy.h"',
        *(f"#define {name}(...) SPIED({name}, __VA_ARGS__)" for name in sorted(spied)),
        "#include <hipify/cudnn.h>",
        *(f"__typeof__({name}) *our_{name} = {name};" for name in names if name.startswith("cudnn")),
        *(f"double our_{name} = {name};" for name in names if name.startswith("CUDNN")),
    ]
    source, library = folder / f"{compiler}.c", folder / f"lib{compiler}.so"
    source.write_text("\n".join(lines) + "\n")
    flags = ["-O1", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-Wl,--no-undefined"]
    flags += [f"-I{shim_root()}", f"-I{HERE}", *hip_include_flag()]
    libraries = [f"-l{name}" for name in link_libraries(shims.values())]
    subprocess.run([*COMPILERS[compiler], *flags, source, "-o", library, *libraries], check=True)
    return str(library)


class Worker:
    """One emulated process for all the tests, since MIOpen compiles each kernel when it is first used."""

    def __init__(self, folder):
        self._folder = folder
        self._libraries = {}
        self._process = None

    @property
    def is_running(self):
        return self._process is not None

    def ask(self, compiler, *request):
        if compiler not in self._libraries:
            self._libraries[compiler] = build_library(compiler, self._folder)
        if not self._process:
            self._process = self._start()
        pickle.dump((self._libraries[compiler], *request), self._process.stdin)
        self._process.stdin.flush()
        if not self._process.stdout.peek(1):
            self.stop()
            pytest.fail((self._folder / "log").read_text(errors="replace")[-3000:])
        return pickle.load(self._process.stdout)

    def stop(self):
        if self._process:
            self._process.communicate(timeout=60)
        self._process = None

    def _start(self):
        # A fresh cache, so that MIOpen's searches do not depend on an earlier run.
        own = str(self._folder)
        environment = os.environ | {"MIOPEN_USER_DB_PATH": own, "MIOPEN_CUSTOM_CACHE_DIR": own}
        command = [*emulate_command(ARCHITECTURE), sys.executable, HERE / "worker.py"]
        with (self._folder / "log").open("wb") as log:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
            return subprocess.Popen(command, env=environment, **pipes)


@pytest.fixture(scope="session")
def worker(tmp_path_factory):
    started = Worker(tmp_path_factory.mktemp("cudnn"))
    yield started
    started.stop()


@pytest.fixture
def compiler():
    return "gcc"


@pytest.fixture
def cudnn(worker, compiler):
    """Every test also checks that the shim released all that it made."""
    if hip_major_version() < 7:
        pytest.skip(
            "Debian's MIOpen for ROCm 6.4 runs no kernel: it looks for clang where it was itself built"
        )
    shim = Cudnn(partial(worker.ask, compiler))
    yield shim
    if not worker.is_running:
        return
    shim.ask("fail", "", 0)
    assert shim.Destroy(shim.handle) == 0
    made = Counter(re.findall(r"Create(\w+)Descriptor|MallocAsync", " ".join(shim.calls)))
    assert made == Counter(re.findall(r"Destroy(\w+)Descriptor|FreeAsync", " ".join(shim.calls)))
