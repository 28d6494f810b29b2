import subprocess
from pathlib import Path

import pytest

from hipify_py.catalogue.shimset import link_libraries, shim_files, shim_root
from hipify_py.settings import Settings
from tests.shims.cudnn.names import implemented_names


@pytest.mark.hipcc
def test_links_with_miopen_and_agrees_with_it(tmp_path):
    functions = [f"auto *kept_{name} = {name};\n" for name in implemented_names() if name.startswith("cudnn")]
    (tmp_path / "every_function.h").write_text("".join(functions))
    libraries = [f"-l{name}" for name in link_libraries(shim_files(["hipify/cudnn.h"], Settings()).values())]
    source = Path(__file__).with_name("real_library.hip")
    flags = ["--offload-arch=gfx1100", "-O0", f"-I{shim_root()}", f"-I{tmp_path}"]
    subprocess.run(["hipcc", *flags, source, *libraries, "-o", tmp_path / "program"], check=True)
    assert subprocess.run([tmp_path / "program"]).returncode == 0
