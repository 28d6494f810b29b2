"""Run a translated Makefile in a copy of the tree, so that each target has objects of its own."""

from hipify_py.build.mirror import files_under, mirror
from hipify_py.build.plan import Plan
from hipify_py.build.programs import find_program, run_step
from hipify_py.errors import HipifyError


def build_with_make(plan: Plan) -> None:
    if plan.target.rocm is None:
        raise HipifyError(f"a Makefile chooses its own CPU and NVIDIA targets: run make in {plan.source}")
    make = find_program("gmake") or find_program("make")
    if make is None:
        raise HipifyError("there is no make. Install GNU Make.")
    copy = plan.work / "make"
    inputs = {file.compiled: plan.tree / file.compiled for file in plan.files}
    inputs |= {f"hipify-shims/{name}": path for name, path in files_under(plan.tree / "hipify-shims")}
    mirror(inputs, copy)
    environment = {
        **plan.target.environment,
        "HIPIFY_HIPCC": str(plan.target.rocm.hipcc),
        "HIPIFY_ROCM_PATH": str(plan.target.rocm.root),
        "GPU_TARGETS": " ".join(plan.target.architectures),
    }
    run_step("make", [make, f"-j{plan.jobs}", "--", *plan.settings.targets], environment, folder=copy)
    products = {name: path for name, path in files_under(copy) if name not in inputs and name != ".gitignore"}
    for destination in plan.destinations:
        mirror(
            {name: path for name, path in products.items() if path.suffix not in (".o", ".d")}, destination
        )
