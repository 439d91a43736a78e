"""Runs `hexpost learn`."""

import argparse
import subprocess
from dataclasses import dataclass
from pathlib import Path

import replay
from replay import Samples


def add_engine_option(parser: argparse.ArgumentParser) -> None:
    built = Path(__file__).parent.parent / "target/release/hexpost"
    parser.add_argument("--hexpost", type=Path, default=built, metavar="PROGRAM", help="default: the release build")


@dataclass(frozen=True)
class Engine:
    program: Path

    def games(self, count: int, sizes: list[int], seed: int, network: Path | None, **settings: int) -> bytes:
        """`settings` are further options of `hexpost learn games`."""
        options = {"games": count, "sizes": ",".join(map(str, sizes)), "seed": seed, "network": network or "none"}
        return self.learn("games", *(f"--{key.replace('_', '-')}={it}" for key, it in (options | settings).items()))

    def samples(self, games: bytes) -> Samples:
        return replay.parse(self.learn("samples", given=games))

    def learn(self, *arguments: object, given: bytes = b"") -> bytes:
        command = [str(self.program.absolute()), "learn", *map(str, arguments)]
        return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
