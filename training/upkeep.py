"""Keeps a network's units alive.

A rectified unit that is never above zero gets no gradient, and stays dead. Most die because their inputs are all
positive: a step that moves each weight a little moves the unit's mean a lot. `Centring` takes that part out of each
step, and `revive` gives a fresh start to the units that die all the same.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import Tensor

from model import TAPS, Block, Network, as_board, by_cell, pooled

# A unit that is above zero less often than this is dead.
LEAST_ACTIVITY = 0.002
# A revived unit's standard deviation, and its mean in standard deviations.
REVIVED_DEVIATION = 0.4
REVIVED_MEAN = -0.3


def rows(boards: list[Tensor]) -> Tensor:
    """The channels of every cell of every board."""
    return torch.cat([by_cell(board).flatten(0, 1) for board in boards])


def blocks_of(network: Network) -> list[Block]:
    return [block for block in network.blocks if isinstance(block, Block)]


def dead_among(values: Tensor) -> Tensor:
    return (values > 0).float().mean(0) < LEAST_ACTIVITY


@torch.no_grad()
def revive(network: Network, probes: list[Tensor]) -> int:
    """Gives random inputs and no output to each unit that is dead on these batches of planes, and counts them."""
    count = 0
    boards = [network.stem(as_board(planes)).relu() for planes in probes]
    for block in blocks_of(network):
        dead = dead_among(rows([block.inner(board) for board in boards]))
        if dead.any():
            revive_channels(block, dead, boards)
        count += int(dead.sum())
        boards = [block(board) for board in boards]
    summaries = torch.cat([network.read_out(board, planes)[2] for board, planes in zip(boards, probes, strict=True)])
    dead = dead_among(summaries @ network.hidden + network.hidden_bias)
    weights = torch.randn_like(network.hidden[:, dead])
    scale, network.hidden_bias[dead] = scale_and_bias(summaries @ weights)
    network.hidden[:, dead] = weights * scale
    network.value[dead] = 0
    return count + int(dead.sum())


def revive_channels(block: Block, dead: Tensor, boards: list[Tensor]) -> None:
    first = block.first
    first.weight[dead] = torch.randn_like(first.weight[dead])
    first.bias[dead] = 0
    scale, first.bias[dead] = scale_and_bias(rows([first(board) for board in boards])[:, dead])
    first.weight[dead] *= scale[:, None]
    if block.overview is not None:
        block.overview[:, dead] = 0
    block.second.weight[:, dead.repeat(TAPS)] = 0


def scale_and_bias(values: Tensor) -> tuple[Tensor, Tensor]:
    """The scale and the bias that give each column the standard deviation and the mean of a revived unit."""
    mean = values.mean(0)
    # The floor keeps the weights in range if the inputs hardly vary.
    scale = REVIVED_DEVIATION / (values - mean).square().mean(0).sqrt().clamp(min=1)
    return scale, REVIVED_MEAN * REVIVED_DEVIATION - mean * scale


@dataclass
class CentredLayer:
    """A layer's weights and bias, and the mean of its inputs."""

    weight: Tensor
    bias: Tensor
    mean: Tensor
    # A dense layer's weights go by input, and a convolution's by output.
    is_dense: bool

    def by_output(self, matrix: Tensor) -> Tensor:
        return matrix.T if self.is_dense else matrix

    def mean_output(self) -> Tensor:
        return self.by_output(self.weight) @ self.mean


class Centring:
    """Makes an optimiser step as if each layer's inputs had a mean of zero."""

    @torch.no_grad()
    def __init__(self, network: Network, probes: list[Tensor]) -> None:
        def convolution(weight: Tensor, bias: Tensor, inputs: list[Tensor]) -> CentredLayer:
            return CentredLayer(weight, bias, rows(inputs).mean(0).repeat(TAPS), is_dense=False)

        boards = [as_board(planes) for planes in probes]
        self.layers = [convolution(network.stem.weight, network.stem.bias, boards)]
        boards = [network.stem(board).relu() for board in boards]
        for block in blocks_of(network):
            self.layers.append(convolution(block.first.weight, block.first.bias, boards))
            if block.overview is not None:
                mean = torch.cat([pooled(board) for board in boards]).mean(0)
                self.layers.append(CentredLayer(block.overview, block.first.bias, mean, is_dense=True))
            inners = [block.inner(board).relu() for board in boards]
            self.layers.append(convolution(block.second.weight, block.second.bias, inners))
            boards = [block(board) for board in boards]
        summaries = [network.read_out(board, planes)[2] for board, planes in zip(boards, probes, strict=True)]
        self.layers.append(
            CentredLayer(network.hidden, network.hidden_bias, torch.cat(summaries).mean(0), is_dense=True)
        )

    @contextmanager
    def step(self) -> Iterator[None]:
        """Wraps an optimiser step. It centres the gradients, and then shifts each bias to keep its mean output."""
        with torch.no_grad():
            for layer in self.layers:
                if layer.weight.grad is not None and layer.bias.grad is not None:
                    layer.by_output(layer.weight.grad).sub_(torch.outer(layer.bias.grad, layer.mean))
            before = [layer.mean_output() for layer in self.layers]
            yield
            for layer, earlier in zip(self.layers, before, strict=True):
                layer.bias.sub_(layer.mean_output() - earlier)
