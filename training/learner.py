"""Fits a network to batches, and keeps a running average of it, which plays better than any one step's."""

import copy
from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from model import HexLayer, Network
from muon import Muon
from replay import Batch, Samples, count
from upkeep import Centring, revive
from weights_file import LARGEST_WEIGHT

# The weights of the three losses: priors, winning chance and owners.
LOSS_WEIGHTS = (1.0, 2.0, 1.0)
# A teacher's winning chances have none of the games' luck in them, so they can count for more.
TAUGHT_LOSS_WEIGHTS = (1.0, 5.0, 1.0)
# Adam's rate as a share of Muon's, which fits the convolutions.
ADAM_SHARE = 0.25
WEIGHT_DECAY = 0.02
# The targets are noisy, so a long average predicts new games better than a short one.
AVERAGED_STEPS = 600
WARM_UP_STEPS = 30
# The number and size of the batches on which the units' activity is measured before each round.
PROBES = 8
PROBE_LENGTH = 32


@cache
def has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def losses(network: Network, batch: Batch) -> Tensor:
    """Cross-entropies of the priors, the winning chance and the cells' last owners."""
    prediction = network(batch.planes, bfloat16=has_fast_bfloat16(batch.planes.device))
    return torch.stack(
        [
            -(batch.shares * prediction.log_priors).sum(1).mean(),
            functional.binary_cross_entropy_with_logits(prediction.odds, batch.values),
            -(batch.owners * prediction.owner_scores.log_softmax(2)).sum(2).mean(),
        ]
    )


@torch.no_grad()
def with_teacher_targets(teacher: Network, batch: Batch) -> Batch:
    """The same positions, with the teacher's answers in place of what the games found."""
    log_priors, odds, owner_scores = teacher(batch.planes, bfloat16=has_fast_bfloat16(batch.planes.device))
    return Batch(batch.planes, odds.sigmoid(), log_priors.exp(), owner_scores.softmax(2))


class Learner:
    def __init__(self, network: Network, device: torch.device) -> None:
        self.device = device
        self.network = network.to(device).requires_grad_(True)
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        kernels = [layer.weight for layer in network.modules() if isinstance(layer, HexLayer)]
        others = [part for part in network.parameters() if not any(part is kernel for kernel in kernels)]
        self.muon = Muon(kernels, WEIGHT_DECAY)
        self.adam = torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, betas=(0.9, 0.99), fused=True)
        self.steps = 0

    def fit(
        self, draw: Callable[[int], Batch], steps: int, batch: int, rate: float, teacher: Network | None = None
    ) -> int:
        """Trains on batches from `draw`, which takes a batch size. Returns how many dead units were revived first."""
        if not steps:
            return 0
        probes = [draw(PROBE_LENGTH).planes for _ in range(PROBES)]
        revived = self.revive(probes)
        centring = Centring(self.network, probes)
        weights = torch.tensor(TAUGHT_LOSS_WEIGHTS if teacher else LOSS_WEIGHTS, device=self.device)
        for _ in range(steps):
            self.step(with_teacher_targets(teacher, draw(batch)) if teacher else draw(batch), weights, rate, centring)
        return revived

    @torch.no_grad()
    def revive(self, probes: list[Tensor]) -> int:
        before = [part.clone() for part in self.network.parameters()]
        revived = revive(self.network, probes)
        # An average of a unit's old weights and its new ones would mean nothing.
        for average, part, old in zip(self.average.parameters(), self.network.parameters(), before, strict=True):
            average.copy_(torch.where(part == old, average, part))
        return revived

    def step(self, batch: Batch, weights: Tensor, rate: float, centring: Centring) -> None:
        self.steps += 1
        self.network.zero_grad()
        torch.autograd.backward(losses(self.network, batch) @ weights)
        rate *= min(1.0, self.steps / WARM_UP_STEPS)
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        with centring.step():
            self.muon.step(rate)
            self.adam.step()
        with torch.no_grad():
            parts: list[Tensor] = list(self.network.parameters())
            torch._foreach_clamp_min_(parts, -LARGEST_WEIGHT)
            torch._foreach_clamp_max_(parts, LARGEST_WEIGHT)
            torch._foreach_lerp_(list(self.average.parameters()), parts, max(1 / AVERAGED_STEPS, 5 / (self.steps + 4)))

    def test(self, samples: Samples) -> list[float]:
        """The mean of each loss on these samples, for the averaged network."""
        parts = [part[at : at + 64] for part in samples.values() for at in range(0, len(part), 64)]
        totals = [losses(self.average, Batch.of(part.to(self.device))) * len(part) for part in parts]
        return [round(float(total) / count(samples), 4) for total in torch.stack(totals).sum(0)]

    def state(self) -> dict[str, Any]:
        parts = {name: getattr(self, name).state_dict() for name in ("network", "average", "adam")}
        return {"parts": parts, "steps": self.steps, "trends": self.muon.momenta}

    @staticmethod
    def restored(shape: tuple[int, int], state: dict[str, Any], device: torch.device) -> "Learner":
        learner = Learner(Network(*shape), device)
        learner.steps, learner.muon.momenta = state["steps"], state["trends"]
        for name, part in state["parts"].items():
            getattr(learner, name).load_state_dict(part)
        return learner
