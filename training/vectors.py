"""Prints what PyTorch makes of a few positions, for the test that the engine's kernels agree with it."""

import argparse
import json
from pathlib import Path

import torch

import replay
import weights_file
from engine import Engine, add_engine_option
from model import MUST_PLAY_PLANE

# Their cells fill the kernels' tiles in different ways.
SIZES = [7, 8, 11, 13, 19]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    add_engine_option(parser)
    options = parser.parse_args()
    engine, network = Engine(options.hexpost), weights_file.read(options.weights)
    for line in engine.games(len(SIZES), SIZES, 1, options.weights).splitlines():
        game = json.loads(line)
        middle = len(game["lessons"]) // 2
        for lesson in game["lessons"][middle : middle + 2]:
            position = game | {"lessons": [lesson]}
            planes = replay.Batch.of(engine.samples(json.dumps(position).encode())[game["size"]]).planes
            with torch.no_grad():
                prediction = network(planes)
            priors = prediction.log_priors.exp()[planes[..., MUST_PLAY_PLANE].flatten(1) > 0]
            answer = {"odds": round(prediction.odds.item(), 4), "priors": [round(it, 4) for it in priors.tolist()]}
            print(json.dumps({"game": position} | answer, separators=(",", ":")))


if __name__ == "__main__":
    main()
