"""Fits a network to batches, and keeps a running average of it, which plays better than any one step's."""

import copy
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from model import HexLayer, Network
from muon import Muon
from replay import Batch, Samples, count
from weights_file import LARGEST_WEIGHT

VALUE_WEIGHT = 2.0
OWNER_WEIGHT = 1.0
# Adam's rate as a share of Muon's, which fits the convolutions.
ADAM_SHARE = 0.25
WEIGHT_DECAY = 0.02
AVERAGED_STEPS = 150
WARM_UP_STEPS = 30


def has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def losses(network: Network, batch: Batch) -> Tensor:
    """Cross-entropies of the priors, the winning chance and the cells' last owners."""
    opinion = network(batch.planes, rough=has_fast_bfloat16(batch.planes.device))
    return torch.stack(
        [
            -(batch.shares * opinion.log_priors).sum(1).mean(),
            functional.binary_cross_entropy_with_logits(opinion.odds, batch.values),
            functional.cross_entropy(opinion.owner_scores.transpose(1, 2), batch.owners),
        ]
    )


class Learner:
    def __init__(self, network: Network, device: torch.device) -> None:
        self.device = device
        self.network = network.to(device)
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        kernels = [layer.weight for layer in network.modules() if isinstance(layer, HexLayer)]
        others = [part for part in network.parameters() if not any(part is kernel for kernel in kernels)]
        self.muon = Muon(kernels, WEIGHT_DECAY)
        self.adam = torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, betas=(0.9, 0.99), fused=True)
        self.weights = torch.tensor([1.0, VALUE_WEIGHT, OWNER_WEIGHT], device=device)
        self.steps = 0

    def step(self, batch: Batch, rate: float) -> None:
        self.steps += 1
        self.network.zero_grad()
        torch.autograd.backward(losses(self.network, batch.to(self.device)) @ self.weights)
        rate *= min(1.0, self.steps / WARM_UP_STEPS)
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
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
