"""Checkpoints: NumPy .npz files, replaced atomically, and held by one run at a time."""

import fcntl
import json
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.lib.npyio import NpzFile

from iree_trainer.atomic_file import commit
from iree_trainer.errors import TrainerError
from iree_trainer.program import Parameters

FORMAT = 1
HEADER_TYPES = {"step": int, "seed": int, "batch_size": int, "learning_rate": float, "data_fingerprint": str}


@dataclass(frozen=True)
class Checkpoint:
    step: int
    seed: int
    batch_size: int
    learning_rate: float
    data_fingerprint: str
    parameters: Parameters


class CheckpointFile:
    """A path that this run alone may read and replace, until `close`."""

    def __init__(self, path: Path) -> None:
        if os.path.exists(path) and not os.path.isfile(path):
            raise TrainerError(f"the checkpoint {path} is not a regular file")
        try:
            self.path = Path(os.path.realpath(path))  # so that a symbolic link stays one
            self._partial = self.path.with_name(f".{self.path.name}.partial")
            self._lock_path = self.path.with_name(f".{self.path.name}.lock")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = self._take_lock()
        except BlockingIOError as error:
            raise TrainerError(f"another run is using the checkpoint {path}") from error
        except OSError as error:
            raise TrainerError(f"cannot write the checkpoint {path}: {error.strerror}") from error

    def _take_lock(self) -> int:
        """The system drops the lock when a process dies, so a file left behind stops nobody."""
        while True:
            lock = os.open(self._lock_path, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(lock)
                raise
            # The last holder may have removed the file between our open and our lock.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(lock), self._lock_path.stat()):
                    return lock
            os.close(lock)

    def save(self, checkpoint: Checkpoint) -> None:
        header = {"format": FORMAT} | {
            name: kind(getattr(checkpoint, name)) for name, kind in HEADER_TYPES.items()
        }
        try:
            with self._partial.open("wb") as file:
                np.savez(file, *checkpoint.parameters, header=json.dumps(header))
            with suppress(FileNotFoundError):
                shutil.copymode(self.path, self._partial)
            commit(self._partial, self.path)
        except OSError as error:
            raise TrainerError(
                f"cannot write the checkpoint {self.path}: {error.strerror}. Any earlier one is intact."
            ) from error
        finally:
            with suppress(OSError):
                self._partial.unlink()

    def load(self) -> Checkpoint:
        try:
            with self.path.open("rb") as file, NpzFile(file, allow_pickle=False) as archive:
                header = json.loads(str(archive["header"]))
                version = header["format"]
                count = len(archive.files) - 1 if version == FORMAT else 0
                parameters = [archive[f"arr_{index}"] for index in range(count)]
        except FileNotFoundError as error:
            raise TrainerError(f"there is no checkpoint {self.path} to resume from") from error
        except Exception as error:  # zipfile, zlib, NumPy and json each have their own
            raise TrainerError(f"{self.path} is damaged or is not a checkpoint: {error}") from error
        if version != FORMAT:
            raise TrainerError(f"{self.path} has format {version}, and this trainer reads format {FORMAT}")
        for name, kind in HEADER_TYPES.items():
            if type(header.get(name)) is not kind or (kind is int and header[name] < 0):
                raise TrainerError(f"{self.path} is damaged: it has no valid {name}")
        if any(values.dtype != np.float32 for values in parameters):
            raise TrainerError(f"{self.path} is damaged: its parameters are not float32")
        return Checkpoint(parameters=parameters, **{name: header[name] for name in HEADER_TYPES})

    def close(self) -> None:
        with suppress(OSError):
            self._lock_path.unlink()
        os.close(self._lock)
