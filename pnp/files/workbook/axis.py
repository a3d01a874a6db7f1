"""The sizes of a sheet's rows or columns, which tell what is hidden and what lies under a picture."""

from bisect import bisect_right
from typing import NamedTuple

from pnp.files.workbook.limits import FEATURES, Budget


class _Run(NamedTuple):
    """Lines of one size, up to the next run."""

    first: int
    position: float
    size: float


class Axis:
    """Rows or columns, here both "lines", counted from 0 and measured in points. A hidden one has no size."""

    def __init__(self, usual: float, budget: Budget) -> None:
        self.usual, self._budget = usual, budget
        self._sized: list[tuple[int, int, float]] = []
        self._runs: list[_Run] = []

    def resize(self, first: int, count: int, size: float) -> None:
        if size == self.usual:
            return
        end = first + count
        if self._sized and self._sized[-1][1:] == (first, size):
            first = self._sized.pop()[0]
        else:
            self._budget.spend(FEATURES)
        self._sized.append((first, end, max(size, 0)))

    def settle(self) -> None:
        """Call this when every size is known, before any question."""
        self._runs = [_Run(0, 0, self.usual)]
        for first, end, size in sorted(self._sized):
            first = max(first, self._runs[-1].first)
            if first < end:
                self._runs.append(_Run(first, self.position(first), size))
                self._runs.append(_Run(end, self.position(end), self.usual))

    def is_hidden(self, line: int) -> bool:
        return self._run(line).size == 0

    def position(self, line: int) -> float:
        run = self._run(line)
        return run.position + (line - run.first) * run.size

    def under(self, start: float, end: float) -> int:
        """The line under most of a stretch or, with no such line, the first that it does more than graze."""
        start = max(start, 0)
        half = (end - start) / 2

        def covered(line: int) -> float:
            return min(end, self.position(line + 1)) - max(start, self.position(line))

        first, middle = self._at(start), self._at(start + max(half, 0))
        if covered(first) >= half:
            return first
        if covered(middle) > half:
            return middle
        return first if covered(first) >= self._run(first).size / 2 else self._at(self.position(first + 1))

    def _run(self, line: int) -> _Run:
        return self._runs[max(bisect_right(self._runs, line, key=lambda run: run.first) - 1, 0)]

    def _at(self, position: float) -> int:
        position += 0.01  # an edge belongs to the line after it, however it was rounded
        run = self._runs[bisect_right(self._runs, position, key=lambda run: run.position) - 1]
        return run.first + int((position - run.position) / run.size)
