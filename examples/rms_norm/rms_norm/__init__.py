"""Two operators for rows of a matrix: `normalize(x, weight, epsilon)` and `count_above(x, limit)`."""

from pathlib import Path

import torch

torch.ops.load_library(Path(__file__).with_name("_operators.so"))

normalize = torch.ops.rms_norm.normalize
count_above = torch.ops.rms_norm.count_above
