"""The latest positions from self-play, and batches drawn from them."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model import OWNERS, PLANES, rotated

# For each board size, a row of bytes for each position, as `hexpost learn samples` prints it.
Samples = dict[int, Tensor]

# A sample has a side and a value, and then for each cell its planes, its target prior and its owner.
HEAD_BYTES = [1, 4]
CELL_BYTES = [PLANES, 2, 1]


class Batch(NamedTuple):
    planes: Tensor
    values: Tensor
    shares: Tensor
    # For each cell, the chance of each owner.
    owners: Tensor

    @staticmethod
    def of(samples: Tensor) -> "Batch":
        area = (samples.shape[1] - sum(HEAD_BYTES)) // sum(CELL_BYTES)
        parts = torch.split(samples, HEAD_BYTES + [area * count for count in CELL_BYTES], 1)
        _, values, planes, shares, owners = (part.flatten().clone() for part in parts)
        shares = shares.view(torch.int16).view(-1, area).float()
        return Batch(
            planes.view(-1, math.isqrt(area), math.isqrt(area), PLANES),
            values.view(torch.float32),
            shares / shares.sum(1, keepdim=True).clamp(min=1),
            functional.one_hot(owners.long(), OWNERS).view(-1, area, OWNERS).float(),
        )

    def rotated(self) -> "Batch":
        """The same positions with the board rotated by 180 degrees."""
        return Batch(rotated(self.planes), self.values, self.shares.flip(1), self.owners.flip(1))


def parse(data: bytes) -> Samples:
    """Reads what `hexpost learn samples` prints."""
    view = memoryview(data)
    lengths = {side: sum(HEAD_BYTES) + side * side * sum(CELL_BYTES) for side in range(2, 27)}
    found: dict[int, list[memoryview]] = {}
    at = 0
    while at < len(data):
        side = data[at]
        found.setdefault(side, []).append(view[at : at + lengths[side]])
        at += lengths[side]
    joined = {side: torch.frombuffer(bytearray().join(rows), dtype=torch.uint8) for side, rows in found.items()}
    return {side: rows.view(-1, lengths[side]) for side, rows in joined.items()}


def count(samples: Samples) -> int:
    return sum(map(len, samples.values()))


class Replay:
    """The window of recent positions. It lives on the training device, since a CPU cannot feed a GPU fast enough."""

    def __init__(self, seed: int, device: torch.device) -> None:
        self.device = device
        # Oldest first.
        self.samples: Samples = {}
        # For each round, its number of positions by side.
        self.rounds: deque[dict[int, int]] = deque()
        self.random = np.random.default_rng(seed)
        self.generator = torch.Generator(device).manual_seed(seed)

    def __len__(self) -> int:
        return count(self.samples)

    def add(self, rounds: list[Samples], window: int) -> None:
        """Forgets the oldest rounds that are not needed to hold `window` positions."""
        self.rounds.extend({side: len(part) for side, part in samples.items()} for samples in rounds)
        for side in sorted({side for samples in rounds for side in samples}):
            parts = [samples[side].to(self.device) for samples in [self.samples, *rounds] if side in samples]
            self.samples[side] = torch.cat(parts)
        while self.rounds and len(self) - sum(self.rounds[0].values()) >= window:
            for side, length in self.rounds.popleft().items():
                self.samples[side] = self.samples[side][length:]

    def batch(self, length: int) -> Batch:
        """Draws positions of one size, and picks that size in proportion to its share of the window."""
        parts = list(self.samples.values())
        part = parts[self.random.choice(len(parts), p=np.array([len(part) for part in parts]) / len(self))]
        batch = Batch.of(part[torch.randint(len(part), (length,), generator=self.generator, device=self.device)])
        return batch.rotated() if self.random.random() < 0.5 else batch
