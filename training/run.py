"""A run: rounds of self-play and training, and the folder that keeps them."""

import io
import json
import os
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

import recipe
import replay
import weights_file
from engine import Engine
from learner import Learner
from model import Network
from recipe import Stage
from replay import Replay, Samples
from reshape import grown, reshaped
from stream import GameStream

LOSSES = ("policy", "value", "owners")
# How many new positions of each size are tested before they are trained on.
TESTED = 256
# A run that starts from trained weights fills this share of its window before it trains.
FILLED_FIRST = 1 / 3
# How many rounds are loaded in parallel, so that the engine converts some while Python parses others.
ROUNDS_READ_AT_ONCE = 3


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


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces a file so that an interruption leaves either the old contents or the new."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


class Run:
    """Plays and trains round by round. Round N's games are played while round N - 1 trains, so no core waits."""

    def __init__(self, folder: Path, engine: Engine, first: Network, progress: Progress) -> None:
        self.folder = folder
        self.engine = engine
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.learner = Learner(first, self.device)
        self.teacher: Learner | None = None
        # The teacher's games, and the settings that they began with.
        self.stream: GameStream | None = None
        self.streamed: object = None
        self.progress = progress
        # New positions whose training has been put off while the window fills; `None` once it has begun.
        self.waiting: int | None = 0 if progress.round else None
        self.checkpoint = folder / "checkpoint.pt"
        if self.checkpoint.exists():
            self.restore()
        self.earlier_hours = self.progress.core_hours
        if not self.checkpoint.exists():
            folder.mkdir(parents=True, exist_ok=True)
            self.save()
        self.replay = Replay(self.done, self.device)

    @property
    def done(self) -> int:
        return self.progress.round

    def file(self, number: int, suffix: str) -> Path:
        return self.folder / f"{number:04}.{suffix}"

    def follow(self, recipe_file: Path) -> None:
        """Runs the rounds that remain. The recipe is read again for each round, so it can be edited during a run."""
        stages = recipe.rounds(recipe_file)
        if self.done >= len(stages):
            return
        with ThreadPoolExecutor(1) as pool:
            try:
                playing = self.start_games(pool, self.done + 1, stages[self.done])
                window = 0
                while self.done < len(stages):
                    stage = stages[self.done]
                    if stage.window > window:
                        self.refill(stage.window)
                    window = stage.window
                    fresh = playing.result()
                    stages = recipe.rounds(recipe_file)
                    if self.done + 1 < len(stages):
                        playing = self.start_games(pool, self.done + 2, stages[self.done + 1])
                    self.train(stage, fresh)
            finally:
                self.close_stream()

    def start_games(self, pool: ThreadPoolExecutor, number: int, stage: Stage) -> Future[Samples]:
        shape = (stage.teacher_channels, stage.teacher_blocks)
        wanted = (shape, stage.sizes, stage.play_settings) if stage.taught else None
        if wanted != self.streamed:
            self.close_stream()
            self.streamed = wanted
            if stage.taught:
                if not self.teacher or self.teacher.network.shape != shape:
                    self.teacher = Learner(grown(self.learner.average, *shape), self.device)
                self.stream = GameStream(self.engine, self.teacher.average, stage.sizes, number, **stage.play_settings)
        return pool.submit(self.play, number, stage, self.file(self.done, "bin"))

    def close_stream(self) -> None:
        if self.stream:
            self.stream.close()
        self.stream = self.streamed = None

    def play(self, number: int, stage: Stage, network: Path) -> Samples:
        if not self.file(number, "jsonl").exists():
            if self.stream:
                games = self.stream.take(stage.games)
            else:
                games = self.engine.games(stage.games, stage.sizes, number, network, **stage.play_settings)
            write_atomically(self.file(number, "jsonl"), games)
        return self.samples(number)

    def samples(self, number: int) -> Samples:
        return self.engine.samples(self.file(number, "jsonl").read_bytes())

    def refill(self, window: int) -> None:
        """Starts the window afresh, from the folder's latest games."""
        self.replay = Replay(self.done, self.device)
        numbers: list[int] = []
        positions = 0
        while positions < window and (games := self.file(self.done - len(numbers), "jsonl")).exists():
            positions += games.read_bytes().count(b'"cells"')
            numbers.append(self.done - len(numbers))
        with ThreadPoolExecutor(ROUNDS_READ_AT_ONCE) as pool:
            self.replay.add(list(pool.map(self.samples, reversed(numbers))), window)

    def due(self, stage: Stage, fresh: int) -> int:
        """How many new positions to train for. It is 0 while the window is so short that it would be overfitted."""
        if self.waiting is None:
            return fresh
        self.waiting += fresh
        if len(self.replay) < FILLED_FIRST * stage.window:
            return 0
        due, self.waiting = self.waiting, None
        return due

    def steps(self, stage: Stage, draws: float) -> int:
        return round(min(draws, 2 * len(self.replay)) / stage.batch)

    def train(self, stage: Stage, fresh: Samples) -> None:
        tested = {side: part[:: 1 + len(part) // TESTED] for side, part in fresh.items()}
        losses = dict(zip(LOSSES, self.learner.test(tested), strict=True))
        self.replay.add([fresh], stage.window)
        due = self.due(stage, replay.count(fresh))
        draw, teacher = self.replay.batch, self.teacher if stage.taught else None
        if teacher:
            losses |= zip((f"teacher_{name}" for name in LOSSES), teacher.test(tested), strict=True)
            teacher.fit(draw, self.steps(stage, stage.teacher_reuse * due), stage.batch, stage.teacher_rate)
            write_atomically(self.folder / "teacher.bin", weights_file.encode(teacher.average))
        if self.learner.network.shape != (stage.channels, stage.blocks):
            network = reshaped(self.learner.average, stage.channels, stage.blocks, draw(stage.batch).planes)
            self.learner = Learner(network, self.device)
        steps = self.steps(stage, stage.reuse * due)
        revived = self.learner.fit(draw, steps, stage.batch, stage.rate, teacher.average if teacher else None)
        self.progress.round += 1
        self.progress.games += self.file(self.done, "jsonl").read_bytes().count(b"\n")
        self.save()
        line = json.dumps(asdict(self.progress) | {"positions": replay.count(fresh), "revived": revived} | losses)
        with (self.folder / "log.txt").open("a") as log:
            print(line, file=log)
        print(line, flush=True)

    def save(self) -> None:
        write_atomically(self.file(self.done, "bin"), weights_file.encode(self.learner.average))
        seconds = sum(os.times()[:4]) + (self.stream.core_seconds() if self.stream else 0)
        self.progress.core_hours = round(self.earlier_hours + seconds / 3600, 3)
        state = {"shape": self.learner.network.shape, "learner": self.learner.state(), "waiting": self.waiting}
        teacher = {"teacher": (self.teacher.network.shape, self.teacher.state())} if self.teacher else {}
        buffer = io.BytesIO()
        torch.save(state | teacher | asdict(self.progress), buffer)
        write_atomically(self.checkpoint, buffer.getvalue())

    def restore(self) -> None:
        state = torch.load(self.checkpoint, map_location=self.device)
        self.learner = Learner.restored(state["shape"], state["learner"], self.device)
        if "teacher" in state:
            shape, teacher = state["teacher"]
            self.teacher = Learner.restored(shape, teacher, self.device)
        self.progress = Progress(state["round"], state["core_hours"], state.get("games", 0))
        self.waiting = state.get("waiting")
