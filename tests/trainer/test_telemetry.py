import sys
from unittest.mock import Mock

import pytest

from iree_trainer import GpuReading, Progress
from iree_trainer.devices import Device
from iree_trainer.reporting import TextReport
from iree_trainer.telemetry import Telemetry

GPU = Device("hip", "gfx1100", 1, "0000:03:00.0")


@pytest.fixture
def nvml(monkeypatch):
    monkeypatch.setitem(sys.modules, "iree_trainer._nvml", module := Mock())
    return module


def test_readings_reach_the_progress_line_in_everyday_units(nvml, capsys):
    nvml.read_gpu.return_value = ("Card", 93, 3 << 30, None, 215_400, 2400)
    reading = Telemetry(GPU).read()
    nvml.read_gpu.assert_called_once_with("0000:03:00.0")
    assert reading == GpuReading("Card", 93, 3072, None, 215.4, 2400)
    TextReport(epochs=5, steps_per_epoch=10).progress(Progress(2, 20, 0.5, 0.875, 1234.0, reading))
    line = "epoch 2/5  loss 0.5000  test accuracy 0.8750  1,234 steps/s  GPU 93%  3072 MiB  215 W\n"
    assert capsys.readouterr().out == line


@pytest.mark.parametrize(("failing", "stops"), [("start", 0), ("read_gpu", 1)])
def test_a_failure_warns_once_and_training_goes_on(nvml, recwarn, failing, stops):
    getattr(nvml, failing).side_effect = RuntimeError("Driver Not Loaded")
    telemetry = Telemetry(GPU)
    assert (telemetry.read(), telemetry.read()) == (None, None)
    telemetry.close()
    assert ["Driver Not Loaded" in str(warning.message) for warning in recwarn] == [True]
    assert nvml.stop.call_count == stops


def test_the_cpu_has_no_readings(nvml):
    assert Telemetry(Device("cpu", "host")).read() is None
    nvml.start.assert_not_called()
