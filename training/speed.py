"""Times one evaluation on one thread in PyTorch and ONNX Runtime, to set beside `hexpost bench --evaluations`."""

import argparse
import io
import timeit
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

# isort: split
# It is imported after PyTorch, because it would otherwise load a C++ library that is too old for PyTorch.
import onnxruntime

import weights_file
from model import PLANES, HexLayer, Network

SIDES = [7, 11, 19]


def fix_kernels(module: nn.Module) -> None:
    """Puts plain convolutions in place of ours, so that no evaluation pays for laying out the weights."""
    for name, child in module.named_children():
        if isinstance(child, HexLayer):
            square = child.square()
            plain = nn.Conv2d(square.shape[1], square.shape[0], 3, padding=1)
            plain.load_state_dict({"weight": square, "bias": child.bias})
            setattr(module, name, plain)
        else:
            fix_kernels(child)


class Playing(nn.Module):
    """Only the answers that a search needs."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        fix_kernels(network)
        self.network = network

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        prediction = self.network(planes)
        return prediction.log_priors, prediction.odds


def onnx_session(network: Playing, planes: Tensor) -> onnxruntime.InferenceSession:
    exported = io.BytesIO()
    torch.onnx.export(network, (planes,), exported, input_names=["planes"], dynamo=False)  # type: ignore[arg-type]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(exported.getvalue(), options)


def microseconds(work: Callable[[], object]) -> int:
    """The time of one call, as the best of ten runs. `hexpost bench --evaluations` measures in the same way."""
    return round(min(timeit.repeat(work, number=20, repeat=10)) / 20 * 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    network = Playing(weights_file.read(parser.parse_args().weights)).eval().requires_grad_(False)
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    for side in SIDES:
        planes = torch.randint(1, 256, (1, side, side, PLANES), dtype=torch.uint8)
        in_onnx = microseconds(partial(onnx_session(network, planes).run, None, {"planes": planes.numpy()}))
        in_torch = microseconds(partial(network, planes))
        print(f"{side}x{side}: ONNX Runtime {in_onnx} µs, PyTorch {in_torch} µs")


if __name__ == "__main__":
    main()
