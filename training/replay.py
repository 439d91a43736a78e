"""The latest positions from self-play, and batches drawn from them."""

from collections import deque
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from model import PAIRED_PLANES, PLANES

# By the board's side.
Samples = dict[int, NDArray[np.void]]

TURNED_PLANES = [plane ^ 1 if plane < PAIRED_PLANES else plane for plane in range(PLANES)]


class Batch(NamedTuple):
    planes: Tensor
    values: Tensor
    shares: Tensor
    owners: Tensor

    @staticmethod
    def of(samples: NDArray[np.void]) -> "Batch":
        planes, values = (torch.from_numpy(samples[name].copy()) for name in ("planes", "value"))
        shares = torch.from_numpy(samples["shares"].astype(np.float32))
        owners = torch.from_numpy(samples["owners"].astype(np.int64))
        return Batch(planes, values, shares / shares.sum(1, keepdim=True).clamp(min=1), owners)

    def turned(self) -> "Batch":
        """The same positions after a half turn of the board."""
        planes = self.planes.flip(1, 2)[..., TURNED_PLANES]
        return Batch(planes, self.values, self.shares.flip(1), self.owners.flip(1))

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(part.to(device) for part in self))


def layout(side: int) -> np.dtype[np.void]:
    area = side * side
    fields = [("side", "u1"), ("value", "<f4"), ("planes", "u1", (side, side, PLANES))]
    return np.dtype([*fields, ("shares", "<u2", (area,)), ("owners", "u1", (area,))])


def parse(data: bytes) -> Samples:
    """Reads what `hexpost learn samples` prints."""
    lengths = {side: layout(side).itemsize for side in range(2, 27)}
    found: dict[int, list[bytes]] = {}
    at = 0
    while at < len(data):
        side = data[at]
        found.setdefault(side, []).append(data[at : at + lengths[side]])
        at += lengths[side]
    return {side: np.frombuffer(b"".join(parts), layout(side)) for side, parts in found.items()}


def count(samples: Samples) -> int:
    return sum(map(len, samples.values()))


class Replay:
    def __init__(self, seed: int) -> None:
        self.rounds: deque[Samples] = deque()
        self.random = np.random.default_rng(seed)

    def __len__(self) -> int:
        return sum(map(count, self.rounds))

    def add(self, samples: Samples, window: int) -> None:
        """Forgets the oldest rounds that are not needed to hold `window` positions."""
        self.rounds.append(samples)
        while len(self) - count(self.rounds[0]) >= window:
            self.rounds.popleft()

    def batch(self, length: int) -> Batch:
        """Positions of one size, which is drawn by its share of them all."""
        parts = [(side, part) for samples in self.rounds for side, part in samples.items()]
        side = parts[self.draw([part for _, part in parts], 1)[0]][0]
        alike = [part for other, part in parts if other == side]
        counts = np.bincount(self.draw(alike, length), minlength=len(alike))
        drawn = [part[self.random.integers(len(part), size=n)] for part, n in zip(alike, counts, strict=True) if n]
        batch = Batch.of(np.concatenate(drawn))
        return batch.turned() if self.random.random() < 0.5 else batch

    def draw(self, parts: list[NDArray[np.void]], times: int) -> NDArray[np.int64]:
        lengths = np.array([len(part) for part in parts])
        return self.random.choice(len(parts), times, p=lengths / lengths.sum())
