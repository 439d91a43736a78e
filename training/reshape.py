"""Changes the width or depth of a trained network, while keeping its answers as nearly the same as possible."""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional

from model import Network, as_board


def reshaped(old: Network, channels: int, blocks: int, planes: Tensor) -> Network:
    while len(old.blocks) > blocks:
        old = without_idlest_pair(old, planes)
    return grown(old, channels, blocks)


@torch.no_grad()
def without_idlest_pair(old: Network, planes: Tensor) -> Network:
    """Drops the two adjacent blocks that change `planes` least. They go in pairs, since every second one pools."""
    board = old.stem(as_board(planes)).relu()
    changes = []
    for block in old.blocks:
        after = block(board)
        changes.append(float((after - board).std((0, 2, 3)).mean()))
        board = after
    first = min(range(len(changes) - 1), key=lambda at: changes[at] + changes[at + 1])
    new = copy.deepcopy(old)
    new.blocks = nn.ModuleList(block for at, block in enumerate(new.blocks) if at not in (first, first + 1))
    return new


def grown(old: Network, channels: int, blocks: int) -> Network:
    """A wider or deeper network that starts by giving the same answers."""
    if channels < old.channels or blocks < len(old.blocks):
        raise ValueError(f"a network of {old.shape} cannot shrink to {(channels, blocks)}")
    new = Network(channels, blocks).to(old.policy.device)
    for name, before in old.state_dict().items():
        after = new.state_dict()[name]
        if name.endswith("bias") or name == "stem.weight":
            after[: len(before)] = before
            continue
        # The old outputs get zero weights for the new input channels, so their values do not change.
        if not name.endswith("weight"):
            before, after = before.T, after.T
        before, after = before.unflatten(1, (-1, old.channels)), after.unflatten(1, (-1, channels))
        after[: len(before)] = functional.pad(before, (0, channels - old.channels))
    return new
