"""Trains the bot's network by self-play. Run it again on the same folder to go on where it stopped."""

import argparse
import subprocess
import sys
from pathlib import Path

import torch

import recipe
import weights_file
from engine import Engine, add_engine_option
from model import Network
from run import Progress, Run

HERE = Path(__file__).parent
BUILT_IN = HERE.parent / "src/engine/network/weights.bin"
# The line of a run's log for the round that made the built-in network.
BUILT_IN_PROGRESS = HERE / "built_in.json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the games, the networks and the checkpoint")
    parser.add_argument("--recipe", type=Path, default=HERE / "recipe.toml")
    add_engine_option(parser)
    parser.add_argument("--start", type=Path, metavar="FILE", help="a weights file for a new folder to start from")
    parser.add_argument("--skip", type=int, default=0, metavar="N", help="rounds for a new folder to leave out")
    parser.add_argument("--resume", action="store_true", help="a new folder goes on from the built-in network")
    options = parser.parse_args()
    if options.resume and (options.start or options.skip):
        parser.error("--resume takes the place of --start and --skip")
    # Self-play keeps the other cores busy.
    torch.set_num_threads(1)
    torch.manual_seed(1)
    try:
        stages = recipe.rounds(options.recipe)
        if not stages:
            raise ValueError(f"{options.recipe} has no [[stage]] with a round in it")
        start = BUILT_IN if options.resume else options.start
        first = weights_file.read(start) if start else Network(stages[0].channels, stages[0].blocks)
        progress = Progress.read(BUILT_IN_PROGRESS) if options.resume else Progress(options.skip)
        run = Run(options.folder, Engine(options.hexpost), first, progress)
        run.follow(options.recipe)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")
    print(f"The newest network is {run.file(run.done, 'bin')}")


if __name__ == "__main__":
    main()
