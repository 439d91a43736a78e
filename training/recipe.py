"""Reads a recipe: a list of stages, each of which inherits the settings that it does not name from the one before."""

import tomllib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

# The engine's kernels process channels in groups of this many.
LANES = 16
PERCENTAGES = ("light_moves", "even_starts", "early_stops", "horizon")


@dataclass(frozen=True)
class Stage:
    rounds: int
    # The self-play of each round.
    games: int
    sizes: list[int]
    simulations: int
    # Training: `reuse` positions are drawn for each new one, from the latest `window`.
    reuse: float
    window: int
    batch: int
    rate: float
    channels: int
    blocks: int
    # How far a search's values overrule the priors, in self-play.
    greed: int = 16
    # Percentages that make self-play cheaper. `hexpost learn games --help` explains them.
    light_moves: int = 0
    even_starts: int = 0
    early_stops: int = 0
    # How many later moves correct a position's value, as a percentage of its free cells.
    horizon: int = 0
    # In a taught round a larger network plays the games and learns from them, and the network learns its answers.
    taught: bool = False
    teacher_channels: int = 128
    teacher_blocks: int = 10
    teacher_reuse: float = 8
    teacher_rate: float = 0.004

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name in PERCENTAGES:
                if type(value) is not int or not 0 <= value <= 100:
                    raise ValueError(f"{field.name} must be a whole number from 0 to 100")
            elif field.type in (int, float) and not (type(value) in (int, field.type) and value > 0):
                raise ValueError(f"{field.name} must be a {'whole ' * (field.type is int)}number above zero")
        if self.channels % LANES or self.teacher_channels % LANES:
            raise ValueError(f"channels must be a multiple of {LANES}")
        if self.taught and (self.teacher_channels < self.channels or self.teacher_blocks < self.blocks):
            raise ValueError("the teacher must be at least as wide and as deep as the network")

    @property
    def play_settings(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in ("simulations", "greed", *PERCENTAGES)}


def rounds(path: Path) -> list[Stage]:
    """The stage of each round."""
    settings: dict[str, Any] = {}
    found: list[Stage] = []
    for number, changes in enumerate(tomllib.loads(path.read_text()).get("stage", []), 1):
        settings |= changes
        try:
            stage = Stage(**settings)
        except (TypeError, ValueError) as error:
            raise ValueError(f"stage {number} of {path}: {error}") from error
        found += [stage] * stage.rounds
    return found
