"""The set-up half of native/ffi_wheel.c, which is this class's only caller."""

import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from iree_trainer.devices import built_gpu_kind

# For each kind of device: IREE's driver, and DLPack's device type.
DRIVERS = {None: ("local-task", 1), "cuda": ("cuda", 2), "hip": ("hip", 10)}


class WheelRuntime:
    def __init__(self, gpu: int, graphs: bool) -> None:
        try:
            self._iree: Any = import_module("iree.runtime")
        except ImportError as error:
            raise RuntimeError(f"{error}; install it with `pip install 'hipify-py[trainer]'`") from error
        name, self.dlpack_device_type = DRIVERS[None if gpu < 0 else built_gpu_kind()]
        driver = self._driver_with_graphs(name) if graphs and gpu >= 0 else self._iree.get_driver(name)
        devices = driver.query_available_devices()
        if max(gpu, 0) >= len(devices):
            raise RuntimeError(f"IREE finds {len(devices)} devices")
        device_id = devices[max(gpu, 0)]["device_id"]
        self.description: bytes = driver.dump_device_info(device_id).encode()
        self._device = driver.create_device(device_id)

    def _driver_with_graphs(self, name: str) -> Any:
        """A driver reads the flag when it is made, so the one that `get_driver` keeps will not do."""
        self._iree.flags.parse_flags(f"--{name}_use_streams=false")
        try:
            return self._iree._binding.create_hal_driver(name)
        finally:
            self._iree.flags.parse_flags(f"--{name}_use_streams=true")

    def load(self, path: bytes) -> None:
        instance = self._iree.VmInstance()
        self._module = self._iree.VmModule.copy_buffer(instance, Path(os.fsdecode(path)).read_bytes())
        hal = self._iree.create_hal_module(instance, self._device)
        self._context = self._iree.VmContext(instance, modules=[hal, self._module])

    def bind(self, function: str, capsules: list[object]) -> Callable[[], None]:
        arguments = self._iree.VmVariantList(len(capsules))
        for capsule in capsules:
            arguments.push_ref(self._device.from_dlpack_capsule(capsule))
        return partial(self._context.invoke, self._find(function), arguments, self._iree.VmVariantList(1))

    def read(self, function: str, key: str) -> int:
        return int(self._find(function).reflection.get(key, -1))

    def _find(self, name: str) -> Any:
        function = self._module.lookup_function(name)
        if function is None:
            raise RuntimeError(f"the module has no function {name}")
        return function
