"""The progress line of `progress=True`."""

import sys
import time

from ._messages import tr


class ProgressLine:
    def __init__(self) -> None:
        self.next_draw = time.monotonic() + 0.5
        self.length = 0

    def __call__(self, task: str, done: float, total: float) -> None:
        if task and time.monotonic() >= self.next_draw:
            self.next_draw = time.monotonic() + 0.25
            self.draw(f"{task}: {done / total:.0%}" if total else task + ": " + tr("{done} so far", done=f"{done:.0f}"))

    def draw(self, text: str) -> None:
        if text or self.length:
            print(f"\r{text:{self.length}}", end="" if text else "\r", file=sys.stderr, flush=True)
        self.length = len(text)
