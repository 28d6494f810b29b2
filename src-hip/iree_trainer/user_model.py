"""Reads a StableHLO file of the user's, and checks it against the train-step signature."""

import re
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

# An MLIR function's argument types and result types, as MLIR prints them.
Types = tuple[list[str], list[str]]


def read_program(path: Path) -> Program:
    functions, types = _parse(path)
    name = next((name for name in ("train_step", "main") if name in types), None)
    if name is None:
        raise TrainerError(f"{path} has no function @train_step or @main; it needs one of type {SIGNATURE}")
    try:
        parameters, image_shape, classes = _check_train_step(*types[name])
    except ValueError as error:
        raise TrainerError(f"{path}: in @{name}, {error}. The signature is {SIGNATURE}") from error
    if "init" in types and types["init"] != (["tensor<i32>"], types[name][0][:-3]):
        raise TrainerError(f"{path}: @init must take a seed, tensor<i32>, and return @{name}'s parameters")
    return Program(functions, name, parameters, image_shape, classes, "init" if "init" in types else None)


def _parse(path: Path) -> tuple[str, dict[str, Types]]:
    """The file's contents with every function made private, and each function's type."""
    try:
        ir: Any = import_module("iree.compiler.ir")
    except ImportError as error:
        raise TrainerError(NO_COMPILER) from error
    try:
        text = path.read_bytes()
    except OSError as error:
        raise TrainerError(f"cannot read the model {path}: {error.strerror}") from error
    with ir.Context():
        try:
            module = ir.Module.parse(text)
        except ir.MLIRError as error:
            raise TrainerError(f"{path} is not valid StableHLO: {_first_diagnostic(error)}") from error
        operations = [view.operation for view in module.body.operations]
        types = {}
        for function in operations:
            if function.name != "func.func" or len(function.regions[0].blocks) == 0:
                continue
            function.attributes["sym_visibility"] = ir.StringAttr.get("private")
            signature = function.attributes["function_type"].value
            types[function.attributes["sym_name"].value] = (
                [str(argument) for argument in signature.inputs],
                [str(result) for result in signature.results],
            )
        return "\n".join(operation.get_asm(use_local_scope=True) for operation in operations), types


def _first_diagnostic(error: Any) -> str:
    for diagnostic in error.error_diagnostics:
        line = re.search(r'":(\d+):', str(diagnostic.location))
        return f"line {line[1]}: {diagnostic.message}" if line else str(diagnostic.message)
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
