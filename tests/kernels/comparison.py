"""Translates a suite, runs it on the emulated GPU, and compares it with its recording."""

from pathlib import Path

from hipify_py import Settings, translate_tree
from tests.kernels.amd import Program, build
from tests.kernels.case import Suite
from tests.kernels.recording import Recording


def build_translated(suite: Suite, arch: str, folder: Path, warp: str = "cuda") -> Program:
    tree = suite.hip_tree or folder / "hip"
    if not suite.hip_tree:
        report = translate_tree(suite.tree, tree, Settings(include=(suite.file, "*.cuh"), warp=warp))
        assert report.ok, report.findings
    source = (tree / suite.file).with_suffix(".hip")
    return build(source, arch, folder, ["-std=c++17", f"-I{tree / 'hipify-shims'}"])


def mismatches(suite: Suite, program: Program, recording_path: Path) -> dict[str, list[str]]:
    """How each kernel that does not match differs."""
    results = program.run_all([case.launch for case in suite.cases])
    recording = Recording.load(recording_path)
    differences = {
        case.name: case.differences(result, recording.outputs_of(case))
        for case, result in zip(suite.cases, results, strict=True)
    }
    return {name: lines for name, lines in differences.items() if lines}
