import subprocess

import pytest

from hipify_py import Settings, check_tree, translate_tree
from tests.translating import write_tree

PROJECT = {
    "cuda/release.h": "#include <cuda_runtime.h>\nvoid release(cudaTextureObject_t texture);\n",
    "cuda/release.cpp": "",
    "cuda/main.cpp": '#include "release.h"\nint main() { cudaTextureObject_t none = 0; release(none); }',
}


def translate(folder, override):
    write_tree(folder, {**PROJECT, "release.cpp": override})
    settings = Settings(overrides={"release.cpp": folder / "release.cpp"})
    assert translate_tree(folder / "cuda", folder / "hip", settings).ok
    assert check_tree(folder / "cuda", folder / "hip", settings).ok
    return (folder / "hip/release.h").read_text()


@pytest.mark.parametrize(
    ("override", "declared"),
    [
        ("void release(hipTextureObject_t) {}", "hipTextureObject_t"),
        (
            "void release(hipifyTextureObject_t texture) { (hipTextureObject_t)texture; }",
            "hipifyTextureObject_t",
        ),
        ("int unrelated;", "hipifyTextureObject_t"),
    ],
)
def test_declarations_are_spelled_as_the_override_is(tmp_path, override, declared):
    assert f"void release({declared} texture);" in translate(tmp_path, override)


@pytest.mark.hipcc
def test_an_override_with_hips_own_type_links(tmp_path):
    translate(tmp_path, "#include <hip/hip_runtime_api.h>\nvoid release(hipTextureObject_t) {}")
    command = ["g++", "-D__HIP_PLATFORM_AMD__", "-Ihipify-shims", "main.cpp", "release.cpp", "-lamdhip64"]
    subprocess.run(command, cwd=tmp_path / "hip", check=True)
