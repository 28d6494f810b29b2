"""Reads a StableHLO file of the user's, and checks it against the train-step signature."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from iree_trainer.compiler import NO_COMPILER
from iree_trainer.errors import TrainerError
from iree_trainer.program import Program, Shape

SIGNATURE = (
    "(parameters..., images: tensor<Bx...xf32>, labels: tensor<Bxi32>, rate: tensor<f32>) -> "
    "(parameters..., loss: tensor<f32>, logits: tensor<BxCxf32>)"
)
MAX_RANK = 8
BYTECODE_MAGIC = b"ML\xefR"
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
ENCODING_OF_MARK = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Function:
    """Its types are as MLIR prints them."""

    arguments: list[str]
    results: list[str]
    uses_last_argument: bool


def read_program(path: Path) -> Program:
    text, functions = _parse(path)
    name = next((name for name in ("train_step", "main") if name in functions), None)
    if name is None:
        raise TrainerError(f"{path} has no function @train_step or @main; it needs one of type {SIGNATURE}")
    step, init = functions[name], functions.get("init")
    try:
        parameters, image_shape, classes = _check_train_step(step.arguments, step.results)
    except ValueError as error:
        raise TrainerError(f"{path}: in @{name}, {error}. The signature is {SIGNATURE}") from error
    if init and (init.arguments, init.results) != (["tensor<i32>"], step.arguments[:-3]):
        raise TrainerError(f"{path}: @init must take a seed, tensor<i32>, and return @{name}'s parameters")
    return Program(
        text, name, parameters, image_shape, classes, "init" if init else None, step.uses_last_argument
    )


def _read(path: Path) -> bytes:
    """MLIR bytecode as it is, or text as UTF-8 with no byte-order mark."""
    try:
        contents = path.read_bytes()
    except OSError as error:
        raise TrainerError(f"cannot read the model {path}: {error.strerror}") from error
    if contents.startswith(BYTECODE_MAGIC):
        return contents
    if encoding := next((name for mark, name in ENCODING_OF_MARK.items() if contents.startswith(mark)), None):
        try:
            return contents.decode(encoding).encode()
        except UnicodeError as error:
            raise TrainerError(f"{path} is marked as {encoding.upper()}, but is not: {error}") from error
    if b"\0" in contents:
        raise TrainerError(
            f"{path} is neither text nor MLIR bytecode: it holds zero bytes. Unpack it if it is compressed, "
            "and save it as UTF-8 if it is UTF-16 with no byte-order mark."
        )
    return contents.removeprefix(codecs.BOM_UTF8)


def _parse(path: Path) -> tuple[str, dict[str, Function]]:
    """The file's contents with every function made private, and the functions that have a body."""
    try:
        ir: Any = import_module("iree.compiler.ir")
    except ImportError as error:
        raise TrainerError(NO_COMPILER) from error
    contents = _read(path)
    with ir.Context():
        try:
            module = ir.Module.parse(contents)
        except ir.MLIRError as error:
            raise TrainerError(f"{path} is not valid StableHLO: {_complaint(error, contents)}") from error
        operations = [view.operation for view in module.body.operations]
        functions = {}
        for function in operations:
            if function.name != "func.func" or len(function.regions[0].blocks) == 0:
                continue
            function.attributes["sym_visibility"] = ir.StringAttr.get("private")
            arguments = list(function.regions[0].blocks[0].arguments)
            functions[str(function.attributes["sym_name"]).strip('"')] = Function(
                [str(argument.type) for argument in arguments],
                [str(result) for result in function.attributes["function_type"].value.results],
                uses_last_argument=bool(arguments and list(arguments[-1].uses)),
            )
        return "\n".join(operation.get_asm(use_local_scope=True) for operation in operations), functions


def _complaint(error: Any, contents: bytes) -> str:
    """MLIR's first message. It does not say which character it did not expect, and some are invisible."""
    for diagnostic in error.error_diagnostics:
        place = re.search(r'":([1-9]\d*):(\d+)', str(diagnostic.location))
        if not place:
            return str(diagnostic.message)
        line, column, message = int(place[1]), int(place[2]), str(diagnostic.message)
        if message == "unexpected character":
            character = contents.split(b"\n")[line - 1][column - 1 :].decode(errors="replace")[0]
            message += f" U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
        return f"line {line}: {message}"
    return str(error)


def _check_train_step(arguments: list[str], results: list[str]) -> tuple[tuple[Shape, ...], Shape, int]:
    if len(arguments) < 4 or len(results) != len(arguments) - 1:
        raise ValueError(f"{len(arguments)} arguments and {len(results)} results do not fit")
    *parameters, images, labels, rate = arguments
    *updated, loss, logits = results
    shapes = tuple(_shape(f"parameter {n}", parameter) for n, parameter in enumerate(parameters))
    image_shape, logit_shape = _shape("images", images), _shape("logits", logits)
    if len(image_shape) < 2:
        raise ValueError(f"images is {images}, which has no axis after the batch")
    batch = image_shape[0]
    if len(logit_shape) != 2 or logit_shape[0] != batch:
        raise ValueError(f"logits is {logits} and not tensor<{batch}xCxf32>")
    expectations = [
        ("labels", labels, f"tensor<{batch}xi32>"),
        ("rate", rate, "tensor<f32>"),
        ("loss", loss, "tensor<f32>"),
        *((f"result {n}", result, parameters[n]) for n, result in enumerate(updated)),
    ]
    for role, actual, expected in expectations:
        if actual != expected:
            raise ValueError(f"{role} is {actual} and not {expected}")
    return shapes, image_shape, logit_shape[1]


def _shape(role: str, tensor: str) -> Shape:
    match = re.fullmatch(rf"tensor<((?:[1-9]\d*x){{0,{MAX_RANK}}})f32>", tensor)
    if not match:
        raise ValueError(f"{role} is {tensor} and not f32 with a fixed shape of at most {MAX_RANK} axes")
    return tuple(int(size) for size in match[1].split("x")[:-1])
