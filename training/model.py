"""The network, as src/engine/network computes it, and a head that only training uses."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 40
# The first planes come in pairs, which change places when the board is rotated by 180 degrees.
PAIRED_PLANES = 20
MUST_PLAY_PLANE = 32
TAPS = 7
OWNERS = 3


class Prediction(NamedTuple):
    log_priors: Tensor
    odds: Tensor
    owner_scores: Tensor


class HexLayer(nn.Module):
    """A convolution over a cell and its six neighbours."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        spread = gain * (2 / (TAPS * inputs)) ** 0.5
        self.weight = nn.Parameter(torch.randn(outputs, TAPS * inputs) * spread)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def square(self) -> Tensor:
        """The weights as a square of nine, whose first and last corners are not neighbours."""
        inputs = self.weight.shape[1] // TAPS
        return functional.pad(self.weight, (inputs, inputs)).view(-1, 3, 3, inputs).permute(0, 3, 1, 2)

    def forward(self, board: Tensor) -> Tensor:
        return functional.conv2d(board, self.square(), self.bias, padding=1)


def dense(inputs: int, outputs: int, gain: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(inputs, outputs) * gain / inputs**0.5)


def rotated(planes: Tensor) -> Tensor:
    """The planes of the same positions with the board rotated by 180 degrees."""
    pairs = torch.unflatten(planes[..., :PAIRED_PLANES], -1, (-1, 2))
    return torch.cat([pairs.flip(-1).flatten(-2), planes[..., PAIRED_PLANES:]], -1).flip(1, 2)


def as_board(planes: Tensor) -> Tensor:
    return (planes.float() / 256).permute(0, 3, 1, 2)


def by_cell(board: Tensor) -> Tensor:
    return board.permute(0, 2, 3, 1).flatten(1, 2)


def pooled(board: Tensor) -> Tensor:
    """Each channel's mean, and then each one's peak."""
    peaks = functional.max_pool2d(board, int(board.shape[2])).flatten(1)
    return torch.cat([functional.adaptive_avg_pool2d(board, 1).flatten(1), peaks], 1)


class Block(nn.Module):
    """A residual block. It starts as the identity, which lets a deep network learn without normalisation."""

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first = HexLayer(channels, channels)
        self.second = HexLayer(channels, channels, gain=0.0)
        self.overview = dense(2 * channels, channels, 0.1) if pools else None

    def inner(self, board: Tensor) -> Tensor:
        """The channels between the two layers, before they are rectified."""
        inner: Tensor = self.first(board)
        if self.overview is not None:
            inner += (pooled(board) @ self.overview)[:, :, None, None]
        return inner

    def forward(self, board: Tensor) -> Tensor:
        change: Tensor = self.second(self.inner(board).relu_())
        return change.add_(board).relu_()

    def stored(self) -> list[Tensor]:
        layers: list[Tensor] = [self.first.weight, self.first.bias, self.second.weight, self.second.bias]
        return layers if self.overview is None else [*layers, self.overview]


class Network(nn.Module):
    def __init__(self, channels: int, blocks: int) -> None:
        super().__init__()
        self.channels = channels
        self.stem = HexLayer(PLANES, channels)
        self.blocks = nn.ModuleList(Block(channels, pools=at % 2 == 1) for at in range(blocks))
        self.policy = dense(channels, 1, 0.3)
        self.hidden = dense(3 * channels, channels, 1.0)
        self.hidden_bias = nn.Parameter(torch.zeros(channels))
        self.value = dense(channels, 1, 0.3)
        self.value_bias = nn.Parameter(torch.zeros(1))
        # This head is not in a weights file. It starts at zero, so that it does not disturb a trained trunk.
        self.owners = dense(channels, OWNERS, 0.0)

    @property
    def shape(self) -> tuple[int, int]:
        return self.channels, len(self.blocks)

    def forward(self, planes: Tensor, bfloat16: bool = False) -> Prediction:
        """`planes` are bytes, by position, row, column and plane. With `bfloat16` the trunk uses 16-bit floats."""
        with torch.autocast(planes.device.type, torch.bfloat16, enabled=bfloat16):
            board = self.stem(as_board(planes)).relu_()
            for block in self.blocks:
                board = block(board)
        log_priors, owner_scores, summary = self.read_out(board.float(), planes)
        hidden = (summary @ self.hidden + self.hidden_bias).relu()
        return Prediction(log_priors, (hidden @ self.value + self.value_bias)[:, 0], owner_scores)

    def read_out(self, board: Tensor, planes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Turns the last block's output into the log priors, the owners' scores, and the value head's input."""
        cells = by_cell(board)
        scores = cells @ torch.cat([self.policy, self.owners], 1)
        barred = planes[..., MUST_PLAY_PLANE].flatten(1) == 0
        log_priors = scores[..., 0].masked_fill(barred, -1e4).log_softmax(1)
        focus = (log_priors.detach().exp()[:, None] @ cells)[:, 0]
        return log_priors, scores[..., 1:], torch.cat([pooled(board), focus], 1)

    def stored(self) -> list[Tensor]:
        """The tensors that a weights file holds, in their order there."""
        trunk = [weights for block in self.blocks if isinstance(block, Block) for weights in block.stored()]
        heads = [self.policy, self.hidden, self.hidden_bias, self.value, self.value_bias]
        return [self.stem.weight, self.stem.bias, *trunk, *heads]
