"""Jordan's Muon optimiser. PyTorch's own works in 16-bit floats, which most processors can only emulate."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor

MOMENTUM = 0.9
# The polynomial that drives every singular value towards one, and how often it is applied.
LINEAR, CUBIC, QUINTIC = 3.4445, -4.7750, 2.0315
ITERATIONS = 5


def orthogonal(wide: Tensor) -> Tensor:
    """Each of a stack of matrices, with all its singular values near one."""
    wide = wide / (torch.linalg.matrix_norm(wide, keepdim=True) + 1e-9)
    for _ in range(ITERATIONS):
        gram = wide @ wide.mT
        wide = torch.baddbmm(wide, torch.baddbmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC), wide, beta=LINEAR)
    return wide


class Muon:
    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self.matrices = matrices
        self.decay = decay
        self.trends = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Matrices of one shape go together, since on a GPU a call costs more than the sums for one of them."""
        for shape in {matrix.shape for matrix in self.matrices}:
            matrices = [matrix for matrix in self.matrices if matrix.shape == shape]
            trends = [trend for trend in self.trends if trend.shape == shape]
            gradients = [cast(Tensor, matrix.grad) for matrix in matrices]
            torch._foreach_lerp_(trends, gradients, 1 - MOMENTUM)
            changes = orthogonal(torch.stack(gradients).lerp(torch.stack(trends), MOMENTUM))
            torch._foreach_mul_(matrices, 1 - rate * self.decay)
            torch._foreach_sub_(matrices, changes.unbind(), alpha=rate)
