import zipfile
from dataclasses import replace

import pytest

from iree_trainer import Mlp, TrainerError, compiler
from iree_trainer.compiler import compile_program, target_flags
from iree_trainer.cuda_tuning import Product, choose_tiling, tuning_spec
from iree_trainer.devices import Device
from iree_trainer.mlp import mlp_program

CPU = Device("cpu", "host")
PROGRAM = mlp_program(Mlp(()), 4, 2, 8, CPU)


@pytest.fixture
def compilations(tmp_path, monkeypatch):
    """Puts a recorder in place of iree-compile, with an empty cache."""
    calls = []

    def record(folder, flags, **files):
        calls.append(flags)
        (folder / "hal.mlir").write_text("module {}")
        with zipfile.ZipFile(folder / "model.vmfb", "w") as module:
            module.writestr("module.fb", "code")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(compiler, "_run_compiler", record)
    return calls


def test_compiles_once(compilations):
    module = compile_program(PROGRAM, CPU)
    assert (compile_program(PROGRAM, CPU), len(compilations)) == (module, 1)
    assert list(module.parent.iterdir()) == [module]


def test_the_module_the_target_the_tuning_and_the_version_are_in_the_key(compilations, monkeypatch):
    modules = {
        compile_program(PROGRAM, CPU),
        compile_program(replace(PROGRAM, steps_per_call=2), CPU),
        compile_program(replace(PROGRAM, tuning_spec="module {}"), CPU),
        compile_program(PROGRAM, Device("hip", "gfx1100")),
        compile_program(PROGRAM, Device("hip", "gfx942")),
    }
    monkeypatch.setattr(compiler, "_host_processor", lambda: "another")
    modules.add(compile_program(PROGRAM, CPU))
    monkeypatch.setattr(compiler, "_installed", lambda name: "99.0")
    modules.add(compile_program(PROGRAM, CPU))
    assert len(modules) == 7


@pytest.mark.parametrize("spoil", [lambda good: good[:20], lambda good: good.replace(b"code", b"junk")])
def test_replaces_a_damaged_module(compilations, spoil):
    module = compile_program(PROGRAM, CPU)
    module.write_bytes(spoil(module.read_bytes()))
    assert zipfile.ZipFile(compile_program(PROGRAM, CPU)).read("module.fb") == b"code"


def test_tries_again_without_the_flags_for_speed(compilations, monkeypatch):
    record = compiler._run_compiler

    def refuse_tiling(folder, flags):
        return (
            "exceeded stack allocation limit" if "--iree-opt-data-tiling" in flags else record(folder, flags)
        )

    monkeypatch.setattr(compiler, "_run_compiler", refuse_tiling)
    with pytest.warns(UserWarning, match="in a slower way"):
        assert compile_program(PROGRAM, CPU).is_file()
    assert compilations == [target_flags(CPU)]


def test_compiles_plainly_what_cannot_be_replayed(compilations):
    gpu = Device("hip", "gfx1100")
    with pytest.warns(UserWarning, match="in a slower way"):
        assert compile_program(replace(PROGRAM, replays=True), gpu).is_file()
    assert compilations[1:] == [target_flags(gpu)]


def test_refuses_a_runtime_of_another_release(monkeypatch):
    versions = {"iree-base-compiler": "3.11.0", "iree-base-runtime": "3.14.0"}
    monkeypatch.setattr(compiler, "_installed", versions.get)
    with pytest.raises(TrainerError, match=r"pip install iree-base-runtime==3\.11\.0"):
        compile_program(PROGRAM, CPU)


def test_names_a_cache_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(TrainerError, match="XDG_CACHE_HOME"):
        compile_program(PROGRAM, CPU)


def test_names_a_missing_home_folder(monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.delenv("HOME", raising=False)
    monkeypatch.setattr("os.getuid", lambda: 2**31 - 2)
    with pytest.raises(TrainerError, match="no home folder"):
        compile_program(PROGRAM, CPU)


def test_gives_the_compilers_complaint_in_one_line():
    with pytest.raises(TrainerError, match=r"iree-compile failed for hip:0 \(gfx999\): [^\n]*gfx999[^\n]*$"):
        compile_program(PROGRAM, Device("hip", "gfx999"))


@pytest.mark.parametrize(("chip", "target"), [("sm_75", 75), ("sm_86", 80), ("sm_90a", 80), ("sm_120", 80)])
def test_a_new_nvidia_chip_gets_a_target_that_iree_knows(chip, target):
    assert f"--iree-cuda-target=sm_{target}" in target_flags(Device("cuda", chip))


def test_iree_takes_the_tiles_chosen_for_nvidia(tmp_path):
    """A spec that IREE cannot read is silently ignored, and training is several times slower."""
    product = Product(m=32, n=32, k=32, left_axes="mk", right_axes="kn")
    (tmp_path / "tuning.mlir").write_text(tuning_spec([product]))
    (tmp_path / "model.mlir").write_text(
        "func.func @product(%a: tensor<32x32xf32>, %b: tensor<32x32xf32>) -> tensor<32x32xf32> {\n"
        "  %c = stablehlo.dot %a, %b : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>\n"
        "  return %c : tensor<32x32xf32>\n}"
    )
    gpu = Device("cuda", "sm_80")
    flags = [*target_flags(gpu), *compiler.speed_flags(replace(PROGRAM, tuning_spec="given"), gpu)]
    assert compiler._run_compiler(tmp_path, flags) is None
    code = (tmp_path / "model.vmfb").read_bytes()
    assert b"ld.shared" in code
    assert f".maxntid {choose_tiling(product).threads}, 1, 1".encode() in code
