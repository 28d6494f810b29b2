"""The order of the examples in each epoch."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray


class Shuffler:
    """An order depends on the seed and the epoch alone, so a resumed run sees what the first would have.

    A shuffle takes as long as a dozen steps on a GPU, so the next epoch's is made during this one.
    """

    def __init__(self, seed: int, examples: int, batch: int) -> None:
        self._seed, self._examples, self._batch = seed, examples, batch
        self._worker = ThreadPoolExecutor(1)
        self._orders: dict[int, Future[NDArray[np.int32]]] = {}

    def batches(self, epoch: int) -> NDArray[np.int32]:
        self._orders = {
            wanted: self._orders.get(wanted) or self._worker.submit(self._shuffle, wanted)
            for wanted in (epoch, epoch + 1)
        }
        return self._orders[epoch].result()

    def close(self) -> None:
        self._worker.shutdown()

    def _shuffle(self, epoch: int) -> NDArray[np.int32]:
        order = np.random.default_rng([self._seed, epoch + 1]).permutation(self._examples)
        whole = self._examples - self._examples % self._batch
        return order[:whole].astype(np.int32).reshape(-1, self._batch)
