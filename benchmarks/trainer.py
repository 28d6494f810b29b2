"""The trainer's speed beside its limit and its rivals, its agreement with NumPy, and its memory.

PYTHONPATH=build/sm_90 python benchmarks/trainer.py --device cuda
"""

import math
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray

from iree_trainer import Dataset, Mlp, Trainer, load_dataset
from iree_trainer.compiler import compile_program
from iree_trainer.device_check import compare_with_numpy
from iree_trainer.devices import Device, find_device
from iree_trainer.engine import Engine
from iree_trainer.mlp import mlp_program
from iree_trainer.program import Program
from iree_trainer.telemetry import Telemetry
from iree_trainer.trainer import DEFAULT_BATCH_SIZE, DEFAULT_LEARNING_RATE

RATE = DEFAULT_LEARNING_RATE
SECONDS_A_RUN = 0.5
STEPS_AGAINST_NUMPY = 20

# Takes about that many steps, and returns how many it took a second.
Way = Callable[[int], float]


@dataclass(frozen=True)
class Job:
    data: Dataset
    device: Device
    program: Program

    @property
    def iree_device(self) -> str:
        return "local-task" if self.device.kind == "cpu" else f"{self.device.kind}://{self.device.index}"

    def batches(self, steps: int) -> NDArray[np.int32]:
        examples = len(self.data.train_labels)
        return np.random.default_rng().integers(examples, size=(steps, self.program.batch), dtype=np.int32)

    def inputs(self, batch: NDArray[np.int32]) -> list[NDArray[Any]]:
        mean, scale = self.data.normalisation
        images = self.data.train_images[batch].reshape(len(batch), -1).astype(np.float32)
        return [(images - mean) * scale, self.data.train_labels[batch].astype(np.int32)]


def timed(take_steps: Callable[[int], object]) -> Way:
    def run(steps: int) -> float:
        started = time.perf_counter()
        take_steps(steps)
        return steps / (time.perf_counter() - started)

    return run


def loop_with(job: Job, **changes: Any) -> Way:
    """The trainer's loop on a variant of its program."""
    program = replace(job.program, **changes)
    engine = Engine(program, compile_program(program, job.device), job.data, job.device)
    engine.initialize(seed=0)
    return timed(lambda steps: engine.train(job.batches(steps), RATE))


def load_function(job: Job, steps: int) -> tuple[Any, Any, Any]:
    """The wheel's device, context and function for the entry point of that many steps.

    The function is valid only while the context lives.
    """
    iree = import_module("iree.runtime")
    device, instance = iree.get_device(job.iree_device), iree.VmInstance()
    module = iree.VmModule.copy_buffer(instance, compile_program(job.program, job.device).read_bytes())
    context = iree.VmContext(instance, modules=[iree.create_hal_module(instance, device), module])
    return device, context, module.lookup_function(f"loop_train_{steps}")


def result_buffers(job: Job, function: Any, steps: int) -> list[NDArray[np.float32]]:
    """Room for the new parameters, the losses and the scratch."""
    scratch_bytes = int(function.reflection["iree.abi.transients.size.constant"])
    shapes = [*job.program.parameters, *[()] * steps, (-(-scratch_bytes // 4),)]
    return [np.zeros(shape, np.float32) for shape in shapes]


def benchmark_module(job: Job, folder: Path) -> Way:
    """IREE's own tool on the trainer's module: the same inputs every time, and nothing read back."""
    steps = job.program.steps_per_call
    arrays = [*job.program.default_parameters(seed=0), np.array(RATE, np.float32)]
    arrays += [array for batch in job.batches(steps) for array in job.inputs(batch)]
    _device, _context, function = load_function(job, steps)
    arrays += result_buffers(job, function, steps)
    for index, array in enumerate(arrays):
        np.save(folder / f"{index}.npy", array)
    command = [
        str(Path(import_module("iree._runtime_libs").__path__[0]) / "iree-benchmark-module"),
        f"--module={compile_program(job.program, job.device)}",
        f"--device={job.iree_device}",
        *([f"--{job.device.kind}_use_streams=false"] if job.program.replays else []),
        f"--function=loop_train_{steps}",
        f"--benchmark_min_time={SECONDS_A_RUN}s",
        *(f"--input=@{folder}/{index}.npy" for index in range(len(arrays))),
    ]

    def run(_: int) -> float:
        output = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
        if not (rate := re.search(r"items_per_second=([\d.]+)(k?)/s", output)):
            raise click.ClickException(f"iree-benchmark-module failed: {output}")
        return steps * float(rate[1]) * (1000 if rate[2] else 1)

    return run


def through_the_host(job: Job) -> Way:
    """The same step, with each input uploaded and each result downloaded every time."""
    job = replace(job, program=replace(job.program, replays=False, steps_per_call=1))
    iree = import_module("iree.runtime")
    device, context, function = load_function(job, 1)
    results = [iree.asdevicearray(device, array) for array in result_buffers(job, function, 1)]
    parameters = job.program.default_parameters(seed=0)

    def take_steps(steps: int) -> None:
        for batch in job.batches(steps):
            inputs = [*parameters, np.array(RATE, np.float32), *job.inputs(batch)]
            arguments = iree.VmVariantList(len(inputs) + len(results))
            for array in [*(iree.asdevicearray(device, array) for array in inputs), *results]:
                arguments.push_ref(array._buffer_view)
            outputs = iree.VmVariantList(len(results))
            context.invoke(function, arguments, outputs)
            views = [outputs.get_as_object(index, iree.HalBufferView) for index in range(len(outputs))]
            *parameters[:], _loss = (np.array(iree.DeviceArray(device, view).to_host()) for view in views)

    return timed(take_steps)


def jax_ways(job: Job) -> Iterator[tuple[str, Way]]:
    """The same step under jax.jit, at its default precision, with the data and the shuffle on the device."""
    jax = import_module("jax")
    mean, scale = job.data.normalisation
    flat_images = job.data.train_images.reshape(-1, job.program.features)
    data = jax.device_put((flat_images, job.data.train_labels, job.batches(4096)))

    def loss_of(parameters: list[Any], values: Any, labels: Any) -> Any:
        for weights, bias in zip(parameters[:-2:2], parameters[1:-2:2], strict=True):
            values = jax.nn.relu(values @ weights + bias)
        scores = jax.nn.log_softmax(values @ parameters[-2] + parameters[-1])
        return -(scores * jax.nn.one_hot(labels, job.program.classes)).sum(axis=1).mean()

    def step(state: tuple[list[Any], Any], images: Any, labels: Any, batches: Any) -> tuple[Any, Any]:
        parameters, count = state
        batch = batches[count % len(batches)]
        loss, gradients = jax.value_and_grad(loss_of)(
            parameters, (images[batch] - mean) * scale, labels[batch]
        )
        return (
            [old - RATE * slope for old, slope in zip(parameters, gradients, strict=True)],
            count + 1,
        ), loss

    def many_steps(state: tuple[list[Any], Any], *data: Any) -> Any:
        call = job.program.steps_per_call
        return jax.lax.scan(lambda state, _: step(state, *data), state, length=call, unroll=True)

    def way(function: Any, steps_per_call: int, synchronised: bool) -> Way:
        compiled = jax.jit(function, donate_argnums=0)
        state = jax.device_put((job.program.default_parameters(seed=0), np.int32(0)))

        def take_steps(steps: int) -> None:
            nonlocal state
            for _ in range(steps // steps_per_call):
                state, loss = compiled(state, *data)
                if synchronised:
                    loss.block_until_ready()
            jax.block_until_ready(state)

        return timed(take_steps)

    yield "jax.jit, synchronised each step", way(step, 1, synchronised=True)
    yield "jax.jit, not synchronised", way(step, 1, synchronised=False)
    yield "jax.jit, as many steps a call", way(many_steps, job.program.steps_per_call, synchronised=True)


def report_speeds(job: Job, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Trainer(job.data, device=str(job.device)) as trainer:
        ways = {"the trainer": timed(trainer.train)}
        ways["iree-benchmark-module"] = benchmark_module(job, Path(folder))
        ways["every tensor through the host"] = through_the_host(job)
        if job.program.replays:
            ways["the trainer, no graph"] = loop_with(job, replays=False)
            ways["the same, one step a call"] = loop_with(job, replays=False, steps_per_call=1)
        if job.program.tuning_spec:
            ways["the same, IREE's own tiles"] = loop_with(
                job, replays=False, steps_per_call=1, tuning_spec=None
            )
        if find_spec("jax"):
            ways.update(jax_ways(job))
        # The first call of each warms it up. The runs then take turns, so that all meet the same noise.
        call = job.program.steps_per_call
        steps = {
            name: call * math.ceil(max(way(call), way(2 * call)) * SECONDS_A_RUN / call)
            for name, way in ways.items()
        }
        rounds = [{name: way(steps[name]) for name, way in ways.items()} for _ in range(runs)]
    ours = statistics.median(speeds["the trainer"] for speeds in rounds)
    print(f"{'way':44} {'steps/s':>8} {'least':>8} {'most':>8}  trainer/way")
    for name in ways:
        speeds = [speeds[name] for speeds in rounds]
        middle = statistics.median(speeds)
        print(f"{name:44} {middle:8,.0f} {min(speeds):8,.0f} {max(speeds):8,.0f}  {ours / middle:.2f}")


def report_agreement(job: Job) -> None:
    module = compile_program(job.program, job.device)
    with closing(Engine(job.program, module, job.data, job.device)) as engine:
        engine.initialize(seed=0)
        error = compare_with_numpy(engine, job.program, job.data, STEPS_AGAINST_NUMPY, RATE)
    print(
        f"first {STEPS_AGAINST_NUMPY} steps against NumPy: loss {error.loss:.1e}, update {error.update:.1e}"
    )


def report_memory(job: Job, steps: int) -> None:
    with Trainer(job.data, device=str(job.device)) as trainer, closing(Telemetry(job.device)) as telemetry:
        for _ in range(5):
            trainer.train(steps // 5)
            resident = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]
            gpu = telemetry.read()
            on_gpu = f", GPU {gpu.memory_used_mib} MiB" if gpu else ""
            print(f"step {trainer.step:7,}: host {int(resident) / 1024:.1f} MiB{on_gpu}")


def random_data() -> Dataset:
    """As large as MNIST. Speed does not depend on the values."""
    random = np.random.default_rng(0)
    images, labels = (
        random.integers(256, size=(60_000, 28, 28), dtype=np.uint8),
        random.integers(10, size=60_000),
    )
    return Dataset(images, labels.astype(np.uint8), images[:100], labels[:100].astype(np.uint8))


@click.command(help=__doc__)
@click.option("--device", help="As for the trainer.")
@click.option("--data", type=click.Path(path_type=Path), help="As for the trainer.  [default: random images]")
@click.option("--runs", type=click.IntRange(min=1), default=5, show_default=True)
@click.option("--memory-steps", type=click.IntRange(min=5), default=100_000, show_default=True)
def main(device: str | None, data: Path | None, runs: int, memory_steps: int) -> None:
    dataset, found = load_dataset(data) if data else random_data(), find_device(device)
    epoch = len(dataset.train_labels) // DEFAULT_BATCH_SIZE
    program = mlp_program(Mlp(), dataset.features, dataset.classes, DEFAULT_BATCH_SIZE, found, epoch)
    job = Job(dataset, found, program)
    print(
        f"{found} ({found.chip}), {job.program.steps_per_call} steps a call, Python {sys.version.split()[0]}"
    )
    report_agreement(job)
    report_memory(job, memory_steps)
    report_speeds(job, runs)


if __name__ == "__main__":
    main()
