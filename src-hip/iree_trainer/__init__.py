"""Trains an image classifier with IREE, on an NVIDIA GPU, an AMD GPU or the CPU."""

from iree_trainer.data import Dataset, load_dataset
from iree_trainer.errors import TrainerError
from iree_trainer.mlp import Mlp
from iree_trainer.telemetry import GpuReading
from iree_trainer.trainer import Progress, Trainer

__all__ = ["Dataset", "GpuReading", "Mlp", "Progress", "Trainer", "TrainerError", "load_dataset"]
