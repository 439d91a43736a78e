"""Trains the bot's network by self-play. Run it again on the same folder to go on where it stopped."""

import argparse
import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

import recipe
import replay
import weights_file
from engine import Engine, add_engine_option
from learner import Learner
from model import Network
from recipe import Stage
from replay import Replay, Samples
from reshape import reshaped

HERE = Path(__file__).parent
# How many new positions of each size are tested before they are trained on.
TESTED = 256
BUILT_IN = HERE.parent / "src/engine/eval/network/weights.bin"
# The line of a run's log for the round that made the built-in network.
BUILT_IN_PROGRESS = HERE / "built_in.json"
# A run that starts from trained weights first fills this share of its window.
FILLED_FIRST = 1 / 3


@dataclass
class Progress:
    """What has gone into a network, over all the runs that led to it."""

    round: int = 0
    core_hours: float = 0.0
    games: int = 0

    @staticmethod
    def read(path: Path) -> "Progress":
        facts = json.loads(path.read_text())
        try:
            return Progress(int(facts["round"]), float(facts["core_hours"]), int(facts["games"]))
        except (KeyError, TypeError) as error:
            raise ValueError(f"{path} is not a line of a run's log.txt") from error


def write_whole(path: Path, data: bytes) -> None:
    """An interruption leaves the old file or the new, and never a part."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def core_hours_so_far() -> float:
    return sum(os.times()[:4]) / 3600


def give_way() -> None:
    """This thread, and the engines that it starts, get only the time that training leaves.

    Training has one thread. With a mere share of a core it would end long after the games, while the others stood idle.
    """
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


class Run:
    """Round N trains on games that the network of round N - 2 played meanwhile, so no core waits."""

    def __init__(self, folder: Path, engine: Engine, first: Network, progress: Progress) -> None:
        self.folder = folder
        self.engine = engine
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.learner = Learner(first, self.device)
        self.progress = progress
        # Positions to draw that have been put off while the window fills; `None` once training has begun.
        self.owed: float | None = 0.0 if progress.round else None
        self.checkpoint = folder / "checkpoint.pt"
        if self.checkpoint.exists():
            state = torch.load(self.checkpoint, map_location=self.device)
            self.learner = Learner(Network(*state["shape"]), self.device)
            self.learner.restore(state["learner"])
            self.progress = Progress(state["round"], state["core_hours"], state.get("games", 0))
            self.owed = state.get("owed")
        self.earlier_hours = self.progress.core_hours
        if not self.checkpoint.exists():
            folder.mkdir(parents=True, exist_ok=True)
            self.save()
        self.replay = Replay(seed=self.done)

    @property
    def done(self) -> int:
        return self.progress.round

    def file(self, number: int, suffix: str) -> Path:
        return self.folder / f"{number:04}.{suffix}"

    def samples(self, number: int) -> Samples:
        return self.engine.samples(self.file(number, "jsonl").read_bytes())

    def play(self, number: int, stage: Stage, network: Path) -> Samples:
        if not self.file(number, "jsonl").exists():
            settings = {key: getattr(stage, key) for key in ("simulations", "greed", *recipe.PERCENTAGES)}
            games = self.engine.games(stage.games, stage.sizes, number, None if stage.plain else network, **settings)
            write_whole(self.file(number, "jsonl"), games)
        return self.samples(number)

    def refill(self, window: int) -> None:
        number = self.done
        while len(self.replay) < window and self.file(number, "jsonl").exists():
            self.replay.rounds.appendleft(self.samples(number))
            number -= 1

    def draws(self, stage: Stage, fresh: int) -> float:
        """How many positions to train on now. Too many from a short window would only be learned by heart."""
        if self.owed is None:
            return min(stage.reuse * fresh, 2 * len(self.replay))
        self.owed += stage.reuse * fresh
        if len(self.replay) < FILLED_FIRST * stage.window:
            return 0
        owed = self.owed
        self.owed = None
        return min(owed, 2 * len(self.replay))

    def train(self, stage: Stage, fresh: Samples) -> None:
        losses = self.learner.test({side: part[:: 1 + len(part) // TESTED] for side, part in fresh.items()})
        self.replay.add(fresh, stage.window)
        if self.learner.network.shape != (stage.channels, stage.blocks):
            planes = self.replay.batch(stage.batch).planes.to(self.device)
            self.learner = Learner(reshaped(self.learner.average, stage.channels, stage.blocks, planes), self.device)
        steps = round(self.draws(stage, replay.count(fresh)) / stage.batch)
        revived = self.learner.fit(self.replay.batch, steps, stage.batch, stage.rate) if steps else 0
        self.progress.round += 1
        self.progress.games += len(self.file(self.done, "jsonl").read_bytes().splitlines())
        self.save()
        facts = asdict(self.progress) | {"positions": replay.count(fresh), "revived": revived}
        line = json.dumps(facts | dict(zip(["policy", "value", "owners"], losses, strict=True)))
        with (self.folder / "log.txt").open("a") as log:
            print(line, file=log)
        print(line, flush=True)

    def save(self) -> None:
        write_whole(self.file(self.done, "bin"), weights_file.encode(self.learner.average))
        self.progress.core_hours = round(self.earlier_hours + core_hours_so_far(), 3)
        state = {"shape": self.learner.network.shape, "learner": self.learner.state(), "owed": self.owed}
        buffer = io.BytesIO()
        torch.save(state | asdict(self.progress), buffer)
        write_whole(self.checkpoint, buffer.getvalue())

    def follow(self, recipe_file: Path) -> None:
        """The recipe is read again for each round, so that it can be changed on the way."""
        stages = recipe.rounds(recipe_file)
        if self.done >= len(stages):
            return
        with ThreadPoolExecutor(1, initializer=give_way) as pool:
            playing = pool.submit(self.play, self.done + 1, stages[self.done], self.file(self.done, "bin"))
            self.refill(stages[self.done].window)
            while self.done < len(stages):
                stage = stages[self.done]
                fresh = playing.result()
                stages = recipe.rounds(recipe_file)
                if self.done + 1 < len(stages):
                    network = self.file(self.done, "bin")
                    playing = pool.submit(self.play, self.done + 2, stages[self.done + 1], network)
                self.train(stage, fresh)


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
