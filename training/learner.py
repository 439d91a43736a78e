"""Fits a network to batches, and keeps a running average of it, which plays better than any one step's."""

import copy
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from model import HexLayer, Network
from muon import Muon
from replay import Batch, Samples, count
from upkeep import Centring, revive
from weights_file import LARGEST_WEIGHT

VALUE_WEIGHT = 2.0
OWNER_WEIGHT = 1.0
# Adam's rate as a share of Muon's, which fits the convolutions.
ADAM_SHARE = 0.25
WEIGHT_DECAY = 0.02
# The targets are noisy, so a long average predicts new games better than a short one.
AVERAGED_STEPS = 600
WARM_UP_STEPS = 30
# The batches on which the units are measured before each round.
PROBES = 8
PROBE_LENGTH = 32


def has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def losses(network: Network, batch: Batch) -> Tensor:
    """Cross-entropies of the priors, the winning chance and the cells' last owners."""
    prediction = network(batch.planes, rough=has_fast_bfloat16(batch.planes.device))
    return torch.stack(
        [
            -(batch.shares * prediction.log_priors).sum(1).mean(),
            functional.binary_cross_entropy_with_logits(prediction.odds, batch.values),
            functional.cross_entropy(prediction.owner_scores.transpose(1, 2), batch.owners),
        ]
    )


class Learner:
    def __init__(self, network: Network, device: torch.device) -> None:
        self.device = device
        self.network = network.to(device).requires_grad_(True)
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        kernels = [layer.weight for layer in network.modules() if isinstance(layer, HexLayer)]
        others = [part for part in network.parameters() if not any(part is kernel for kernel in kernels)]
        self.muon = Muon(kernels, WEIGHT_DECAY)
        self.adam = torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, betas=(0.9, 0.99), fused=True)
        self.weights = torch.tensor([1.0, VALUE_WEIGHT, OWNER_WEIGHT], device=device)
        self.steps = 0

    def fit(self, draw: Callable[[int], Batch], steps: int, batch: int, rate: float) -> int:
        """`draw` gives a batch of a given length. Returns how many dead units were revived first."""
        probes = [draw(PROBE_LENGTH).planes.to(self.device) for _ in range(PROBES)]
        revived = self.revive(probes)
        centring = Centring(self.network, probes)
        for _ in range(steps):
            self.step(draw(batch), rate, centring)
        return revived

    @torch.no_grad()
    def revive(self, probes: list[Tensor]) -> int:
        before = [part.clone() for part in self.network.parameters()]
        revived = revive(self.network, probes)
        # An average of a unit's old weights and its new ones would mean nothing.
        for average, part, old in zip(self.average.parameters(), self.network.parameters(), before, strict=True):
            average.copy_(torch.where(part == old, average, part))
        return revived

    def step(self, batch: Batch, rate: float, centring: Centring) -> None:
        self.steps += 1
        self.network.zero_grad()
        torch.autograd.backward(losses(self.network, batch.to(self.device)) @ self.weights)
        rate *= min(1.0, self.steps / WARM_UP_STEPS)
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        with centring.step():
            self.muon.step(rate)
            self.adam.step()
        with torch.no_grad():
            for average, part in zip(self.average.parameters(), self.network.parameters(), strict=True):
                part.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
                average.lerp_(part, max(1 / AVERAGED_STEPS, 5 / (self.steps + 4)))

    def test(self, samples: Samples) -> list[float]:
        """The average network's mean losses."""
        parts = [part[at : at + 64] for part in samples.values() for at in range(0, len(part), 64)]
        totals = [losses(self.average, Batch.of(part).to(self.device)) * len(part) for part in parts]
        return [round(float(total) / count(samples), 4) for total in torch.stack(totals).sum(0)]

    def state(self) -> dict[str, Any]:
        parts = {name: getattr(self, name).state_dict() for name in ("network", "average", "adam")}
        return {"parts": parts, "steps": self.steps, "trends": self.muon.trends}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps, self.muon.trends = state["steps"], state["trends"]
        for name, part in state["parts"].items():
            getattr(self, name).load_state_dict(part)
