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
    """Orthogonalises each matrix of a stack approximately, so that all its singular values are near one."""
    wide = wide / (torch.linalg.matrix_norm(wide, keepdim=True) + 1e-9)
    for _ in range(ITERATIONS):
        gram = wide @ wide.mT
        wide = torch.baddbmm(wide, torch.baddbmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC), wide, beta=LINEAR)
    return wide


class Muon:
    def __init__(self, matrices: Sequence[Tensor], decay: float) -> None:
        self.matrices = matrices
        self.decay = decay
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Updates all matrices of one shape together, since on a GPU a call costs more than one matrix's arithmetic."""
        for shape in {matrix.shape for matrix in self.matrices}:
            matrices = [matrix for matrix in self.matrices if matrix.shape == shape]
            momenta = [momentum for momentum in self.momenta if momentum.shape == shape]
            gradients = [cast(Tensor, matrix.grad) for matrix in matrices]
            torch._foreach_lerp_(momenta, gradients, 1 - MOMENTUM)
            changes = orthogonal(torch.stack(gradients).lerp(torch.stack(momenta), MOMENTUM))
            torch._foreach_mul_(matrices, 1 - rate * self.decay)
            torch._foreach_sub_(matrices, changes.unbind(), alpha=rate)
