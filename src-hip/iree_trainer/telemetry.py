"""The GPU's readings, from NVML or its shim on AMD. Training goes on without them."""

import warnings
from dataclasses import dataclass
from importlib import import_module

from iree_trainer.devices import Device


@dataclass(frozen=True)
class GpuReading:
    """A value is None where the GPU does not report it."""

    name: str | None
    utilization_percent: int | None
    memory_used_mib: int | None
    temperature_celsius: int | None
    power_watts: float | None
    clock_mhz: int | None


class Telemetry:
    def __init__(self, device: Device) -> None:
        self._address: str | None = None
        if device.pci_address is None:
            return
        try:
            self._nvml = import_module("iree_trainer._nvml")
            self._nvml.start()
        except ModuleNotFoundError:
            warnings.warn("no GPU telemetry: the trainer was built without nvml.h", stacklevel=3)
        except (ImportError, RuntimeError) as error:
            warnings.warn(f"no GPU telemetry: {error}", stacklevel=3)
        else:
            self._address = device.pci_address

    def read(self) -> GpuReading | None:
        if self._address is None:
            return None
        try:
            name, utilization, memory, celsius, milliwatts, megahertz = self._nvml.read_gpu(self._address)
        except RuntimeError as error:
            warnings.warn(f"no GPU telemetry for {self._address}: {error}", stacklevel=3)
            self.close()
            return None
        mebibytes = None if memory is None else memory >> 20
        watts = None if milliwatts is None else milliwatts / 1000
        return GpuReading(name, utilization, mebibytes, celsius, watts, megahertz)

    def close(self) -> None:
        if self._address is not None:
            self._address = None
            self._nvml.stop()
