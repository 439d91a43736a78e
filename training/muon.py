"""Jordan's Muon optimiser. PyTorch's own works in 16-bit floats, which most processors can only emulate."""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
# The polynomial that drives every singular value towards one, and how often it is applied.
LINEAR, CUBIC, QUINTIC = 3.4445, -4.7750, 2.0315
ITERATIONS = 5


def orthogonal(wide: Tensor) -> Tensor:
    """The matrix with all its singular values near one."""
    wide = wide / (wide.norm() + 1e-9)
    for _ in range(ITERATIONS):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC), wide, beta=LINEAR)
    return wide


class Muon:
    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self.matrices = matrices
        self.decay = decay
        self.trends = [torch.zeros_like(matrix) for matrix in matrices]

    def step(self, rate: float) -> None:
        for matrix, trend in zip(self.matrices, self.trends, strict=True):
            if matrix.grad is not None:
                trend.lerp_(matrix.grad, 1 - MOMENTUM)
                change = orthogonal(matrix.grad.lerp(trend, MOMENTUM))
                matrix.data.mul_(1 - rate * self.decay).sub_(change, alpha=rate)
