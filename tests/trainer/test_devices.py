import pytest

from iree_trainer import TrainerError
from iree_trainer.devices import Device, find_device

DESCRIPTIONS = {
    "cuda": "\n- gpu-compute-capability: 9.0",
    "hip": "\n- gpu-compute-capability: 9.4\n- gpu-arch-name: gfx942:sramecc+:xnack-",
}


@pytest.fixture
def machine(installed, monkeypatch):
    """Makes the extension look like a build for one kind of GPU, on a machine with some number of them."""
    from iree_trainer import _native

    def machine(kind, gpus, chips=""):
        """`chips` are what the build is for, if its kernels do not load."""

        def check_gpu_code(index):
            if chips:
                raise RuntimeError("no kernel image")

        def describe_gpu(index):
            if index >= gpus:
                raise RuntimeError(f"the number of GPUs is {gpus}")
            return f"0000:0{index}:00.0", DESCRIPTIONS[kind]

        functions = {
            "gpu_success_name": lambda: f"{kind}Success",
            "gpu_runtime_path": lambda: "",
            "describe_gpu": describe_gpu,
            "check_gpu_code": check_gpu_code,
            "built_chips": lambda: chips,
        }
        if kind:
            for name, function in functions.items():
                monkeypatch.setattr(_native, name, function, raising=False)

    return machine


@pytest.mark.parametrize(
    ("built", "request_", "environment", "expected"),
    [
        (None, None, {}, Device("cpu", "host")),
        ("cuda", None, {}, Device("cuda", "sm_90", 0, "0000:00:00.0")),
        ("hip", "hip:1", {}, Device("hip", "gfx942", 1, "0000:01:00.0")),
        ("hip", "hip://1", {}, Device("hip", "gfx942", 1, "0000:01:00.0")),
        ("hip", None, {"IREE_BACKEND": "rocm"}, Device("hip", "gfx942", 0, "0000:00:00.0")),
        ("hip", "hip", {"IREE_CHIP": "gfx90a:xnack-"}, Device("hip", "gfx90a", 0, "0000:00:00.0")),
        ("hip", None, {"IREE_BACKEND": "cpu"}, Device("cpu", "host")),
        ("hip", "cpu", {"IREE_BACKEND": "rocm", "IREE_CHIP": "gfx1100"}, Device("cpu", "host")),
        (None, "cpu:0", {"IREE_CHIP": "znver4"}, Device("cpu", "znver4")),
    ],
)
def test_finds_the_device(machine, monkeypatch, built, request_, environment, expected):
    machine(built, gpus=2)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert find_device(request_) == expected


@pytest.mark.parametrize(
    ("built", "request_", "environment", "message"),
    [
        ("hip", "hip:1", {}, "cannot use the AMD GPU hip:1: the number of GPUs is 1"),
        ("hip", "cuda", {}, "this build is for AMD GPUs .* --arch sm_80"),
        (None, None, {"IREE_BACKEND": "rocm"}, "this build is for the CPU alone.* --arch gfx1100"),
        ("hip", None, {"IREE_BACKEND": "vulkan"}, "must be cuda, rocm or cpu"),
        ("hip", None, {"IREE_CHIP": "gfx11"}, "needs a chip like gfx1100"),
        ("cuda", "cuda", {"IREE_CHIP": "gfx1100"}, "needs a chip like sm_80"),
        *(("hip", name, {}, "there is no device") for name in ("", "gpu", "hip:", "hip:-1", "cpu:1")),
    ],
)
def test_refuses(machine, monkeypatch, built, request_, environment, message):
    machine(built, gpus=1)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(TrainerError, match=message):
        find_device(request_)


def test_uses_the_cpu_for_a_missing_gpu_only_if_none_was_named_and_says_so(machine, monkeypatch):
    machine("hip", gpus=0)
    with pytest.warns(UserWarning, match="cannot use the AMD GPU.*uses the CPU"):
        assert find_device().kind == "cpu"
    monkeypatch.setenv("IREE_BACKEND", "rocm")
    with pytest.raises(TrainerError, match="cannot use the AMD GPU"):
        find_device()


@pytest.mark.parametrize(
    ("kind", "chips", "message"),
    [
        ("cuda", "100 120", "build is for sm_100, sm_120, and the GPU cuda:0 is a sm_90 .*--arch sm_90`"),
        ("hip", "gfx942", "cannot load the trainer's kernels on hip:0: no kernel image$"),
    ],
)
def test_says_why_the_kernels_do_not_load(machine, kind, chips, message):
    machine(kind, gpus=1, chips=chips)
    with pytest.raises(TrainerError, match=message):
        find_device()
