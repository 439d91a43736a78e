"""Runs `hexpost learn`."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import replay
from replay import Samples

Result = TypeVar("Result")

# The most that Linux gives a pipe by default. A batch of positions is about as long.
PIPE_BYTES = 1 << 20


def add_engine_option(parser: argparse.ArgumentParser) -> None:
    built = Path(__file__).parent.parent / "target/release/hexpost"
    parser.add_argument("--hexpost", type=Path, default=built, metavar="PROGRAM", help="default: the release build")


def lower_priority() -> None:
    """Lowers the priority of this thread and of the engines that it starts, so that training goes first.

    Training runs on one thread. If it had to share a core, it would finish long after the games and leave cores idle.
    """
    if sys.platform == "linux":
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def at_idle_priority(start: Callable[[], Result]) -> Result:
    """Calls `start` on a new thread of idle priority. A thread cannot raise its priority again afterwards."""
    with ThreadPoolExecutor(1, initializer=lower_priority) as pool:
        return pool.submit(start).result()


@dataclass(frozen=True)
class Engine:
    """Starts the `hexpost learn` commands. In each method, `settings` become further command-line options."""

    program: Path

    def games(self, count: int, sizes: list[int], seed: int, network: Path, **settings: int) -> bytes:
        command = self.command("games", games=count, sizes=sizes, seed=seed, network=network, **settings)
        return at_idle_priority(lambda: subprocess.check_output(command))

    def stream(self, batch: int, sizes: list[int], seed: int, **settings: int) -> subprocess.Popen[bytes]:
        command = self.command("stream", batch=batch, sizes=sizes, seed=seed, **settings)
        pipe = subprocess.PIPE
        return at_idle_priority(lambda: subprocess.Popen(command, stdin=pipe, stdout=pipe, pipesize=PIPE_BYTES))

    def samples(self, games: bytes) -> Samples:
        # With a second pipe, Python would read the hundreds of megabytes in small pieces.
        with tempfile.TemporaryFile() as given:
            given.write(games)
            given.seek(0)
            return replay.parse(subprocess.check_output(self.command("samples"), stdin=given, pipesize=PIPE_BYTES))

    def command(self, task: str, **options: object) -> list[str]:
        spelled = {key: ",".join(map(str, it)) if isinstance(it, list) else it for key, it in options.items()}
        flags = [f"--{key.replace('_', '-')}={it}" for key, it in spelled.items()]
        return [str(self.program.absolute()), "learn", task, *flags]
