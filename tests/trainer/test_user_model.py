import gzip
import io

import pytest
from iree.compiler import ir

from iree_trainer import TrainerError
from iree_trainer.user_model import read_program
from tests.trainer.samples import SOFTMAX

ARGUMENTS = ["tensor<4x3xf32>", "tensor<8x4xf32>", "tensor<8xi32>", "tensor<f32>"]
RESULTS = ["tensor<4x3xf32>", "tensor<f32>", "tensor<8x3xf32>"]


def function(name="train_step", arguments=ARGUMENTS, results=RESULTS):
    named = ", ".join(f"%a{index}: {kind}" for index, kind in enumerate(arguments))
    body = "".join(f"%r{index} = ub.poison : {kind}\n" for index, kind in enumerate(results))
    values, types = ", ".join(f"%r{index}" for index in range(len(results))), ", ".join(results)
    return f"func.func @{name}({named}) -> ({types}) {{\n{body}return {values} : {types}\n}}\n"


def changed(types, index, kind):
    return [kind if at == index else old for at, old in enumerate(types)]


def test_reads_the_shapes():
    program = read_program(SOFTMAX)
    assert (program.parameters, program.image_shape, program.classes) == (((64, 10),), (32, 8, 8), 10)
    assert (program.train_step, program.init) == ("train_step", "init")


def test_takes_main_in_a_named_module_as_jax_exports_it(tmp_path):
    (path := tmp_path / "model.mlir").write_text(f"module @jit_step {{\n{function('main')}}}")
    program = read_program(path)
    assert (program.train_step, program.init) == ("main", None)
    assert program.functions.startswith("func.func private @main")


BAD_MODELS = {
    "not-mlir": ("\n\nimport jax", "not valid StableHLO: line 3"),
    "empty": ("", "has no function @train_step or @main"),
    "other-name": (function("step"), "has no function @train_step"),
    "no-body": (f"func.func private @main({', '.join(ARGUMENTS)}) -> ({', '.join(RESULTS)})", "no function"),
    "no-rate": (function(arguments=ARGUMENTS[:-1]), "3 arguments and 3 results"),
    "wide-labels": (function(arguments=changed(ARGUMENTS, 2, "tensor<8xi64>")), "labels is tensor<8xi64>"),
    "any-batch": (function(arguments=changed(ARGUMENTS, 1, "tensor<?x4xf32>")), "images .* fixed shape"),
    "flat-images": (function(arguments=changed(ARGUMENTS, 1, "tensor<8xf32>")), "no axis after the batch"),
    "half": (function(arguments=changed(ARGUMENTS, 0, "tensor<4x3xf16>")), "parameter 0 .* not f32"),
    "transposed": (function(results=changed(RESULTS, 0, "tensor<3x4xf32>")), "result 0 is tensor<3x4xf32>"),
    "row-losses": (function(results=changed(RESULTS, 1, "tensor<8xf32>")), "loss is tensor<8xf32>"),
    "few-logits": (function(results=changed(RESULTS, 2, "tensor<7x3xf32>")), "logits is tensor<7x3xf32>"),
    "bad-init": (function() + function("init", [], RESULTS[:1]), "@init must take a seed"),
}


@pytest.mark.parametrize(("text", "message"), BAD_MODELS.values(), ids=BAD_MODELS)
def test_says_what_is_wrong(tmp_path, text, message):
    (path := tmp_path / "model.mlir").write_text(text)
    with pytest.raises(TrainerError, match=f"model.mlir.*{message}"):
        read_program(path)


TEXT = "// Modèle\n" + SOFTMAX.read_text()


def bytecode():
    with ir.Context():
        ir.Module.parse(TEXT).operation.write_bytecode(stream := io.BytesIO())
    return stream.getvalue()


SAVED_FORMS = {
    "utf-8-with-mark": lambda: TEXT.encode("utf-8-sig"),
    "utf-16": lambda: TEXT.encode("utf-16"),
    "utf-16-big-endian": lambda: f"\ufeff{TEXT}".encode("utf-16-be"),
    "utf-32": lambda: TEXT.encode("utf-32"),
    "latin-1": lambda: TEXT.encode("latin-1"),
    "crlf": lambda: TEXT.replace("\n", "\r\n").encode(),
    "bytecode": bytecode,
}


@pytest.mark.parametrize("contents", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_reads_a_model_however_it_was_saved(tmp_path, contents):
    (path := tmp_path / "model.mlir").write_bytes(contents())
    assert read_program(path) == read_program(SOFTMAX)


UNREADABLE_FORMS = {
    "unmarked-utf-16": (TEXT.encode("utf-16-le"), "save it as UTF-8"),
    "truncated-utf-16": (TEXT.encode("utf-16")[:-1], "is marked as UTF-16, but is not"),
    "gzipped": (gzip.compress(TEXT.encode()), "Unpack it"),
    "pasted-from-a-web-page": (
        TEXT.replace("  %z", "\xa0 %z").encode(),
        r"line 6: .* U\+00A0 NO-BREAK SPACE",
    ),
    "latin-1-name": ('func.func @"é"() {return}'.encode("latin-1"), "has no function @train_step"),
}


@pytest.mark.parametrize(("contents", "message"), UNREADABLE_FORMS.values(), ids=UNREADABLE_FORMS)
def test_names_the_cause_when_it_cannot_read_a_model(tmp_path, contents, message):
    (path := tmp_path / "model.mlir").write_bytes(contents)
    with pytest.raises(TrainerError, match=message):
        read_program(path)


def test_names_a_missing_file(tmp_path):
    with pytest.raises(TrainerError, match="cannot read the model"):
        read_program(tmp_path / "absent")
