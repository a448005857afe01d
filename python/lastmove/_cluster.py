"""A sweep's chunks as Dask tasks. Dask schedules them, and runs them again if a worker dies."""

from __future__ import annotations

import contextlib
import queue
import time
from typing import TYPE_CHECKING

from . import _core
from ._messages import tr
from .errors import Error

if TYPE_CHECKING:
    from distributed import Client, Future

TASK_SECONDS = 0.5  # a chunk may take a millisecond, which is less than a task costs
MOST_CHUNKS = 2048
Solved = list[tuple[int, str]]


def solve_chunks(
    version: str, request: str, rules: bytes, chunk_size: int, ids: list[int], known: int
) -> tuple[Solved, float]:
    if version != _core.version:
        raise Error(
            tr(
                "A worker has lastmove {own}, but this sweep was started with {other}.",
                own=_core.version,
                other=version,
            )
        )
    start = time.perf_counter()
    return _core.solve_chunks(request, rules, chunk_size, ids, known), time.perf_counter() - start


class Cluster:
    """The engine calls these as it would call its own threads, and does the ordering, merging and saving itself."""

    def __init__(self, client: Client, request: str, rules: bytes) -> None:
        self.client = client
        self.request = request
        self.rules = rules
        self.chunk_size = 0
        self.batch = 1
        self.threads = 1
        self.counted_at = float("-inf")
        self.waiting: list[int] = []
        self.running: set[Future[tuple[Solved, float]]] = set()
        self.finished: queue.SimpleQueue[Future[tuple[Solved, float]]] = queue.SimpleQueue()

    def start(self, chunk_size: int) -> None:
        self.chunk_size = chunk_size

    def capacity(self) -> int:
        if time.monotonic() - self.counted_at > 2:  # workers come and go
            self.threads = max(1, sum(self.client.nthreads().values()))
            self.counted_at = time.monotonic()
        return 8 * self.threads * self.batch

    def exchange(self, ids: list[int], known_preperiod: int, wait: bool) -> Solved:
        self.waiting += ids
        while self.waiting and (len(self.waiting) >= self.batch or len(self.running) < self.threads):
            batch, self.waiting = self.waiting[: self.batch], self.waiting[self.batch :]
            arguments = (_core.version, self.request, self.rules, self.chunk_size, batch, known_preperiod)
            # Results are taken in in order, so earlier chunks go first.
            future = self.client.submit(solve_chunks, *arguments, pure=False, priority=-batch[0])
            self.running.add(future)
            future.add_done_callback(self.finished.put)
        solved: Solved = []
        with contextlib.suppress(queue.Empty):
            while self.running:
                future = self.finished.get(block=wait and not solved, timeout=0.1)
                chunks, seconds = future.result()
                self.running.remove(future)
                solved += chunks
                fitting = int(TASK_SECONDS * len(chunks) / max(seconds, 1e-6))
                self.batch = max(1, min(fitting, 4 * len(chunks), MOST_CHUNKS))
        return solved

    def stop(self) -> None:
        if self.running and self.client.status == "running":
            self.client.cancel(list(self.running))
        self.running.clear()
        self.waiting.clear()
