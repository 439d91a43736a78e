"""The trainer, with the real engine: a debug build, or the one that HEXPOST names."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import torch

import weights_file
from engine import Engine
from learner import Learner
from model import MUST_PLAY_PLANE, PLANES, Network, rotated
from recipe import rounds
from replay import Batch, Replay
from reshape import grown, reshaped
from run import Progress, Run
from stream import GameStream, answers
from train import BUILT_IN
from upkeep import Centring, revive

HERE = Path(__file__).parent
HEXPOST = Path(os.environ.get("HEXPOST", HERE.parent / "target/debug/hexpost"))
FIRST_STAGE = """
[[stage]]
rounds = 2
games = 6
sizes = [6, 7]
simulations = 24
reuse = 2
window = 60
batch = 8
rate = 0.01
channels = 16
blocks = 1
"""


def random_network(channels, blocks):
    torch.manual_seed(1)
    network = Network(channels, blocks).requires_grad_(False)
    for part in network.parameters():
        part.add_(torch.randn_like(part) * 0.05)
    return network


def train(folder, recipe, *options):
    (folder / "recipe.toml").write_text(recipe)
    command = [sys.executable, HERE / "train.py", folder / "run", "--recipe", folder / "recipe.toml"]
    return subprocess.run([*command, "--hexpost", HEXPOST, *options], capture_output=True, text=True, check=False)


def test_a_new_run_starts_from_random_weights_and_learns_from_their_games(tmp_path):
    result = train(tmp_path, FIRST_STAGE)
    assert result.returncode == 0, result.stderr
    first = tmp_path / "run/0000.bin"
    assert weights_file.read(first).shape == (16, 1)
    assert (tmp_path / "run/0001.jsonl").read_bytes() == Engine(HEXPOST).games(6, [6, 7], 1, first)
    assert (tmp_path / "run/0002.bin").read_bytes() != first.read_bytes()


def test_a_run_resumes_grows_and_plays_with_its_own_network(tmp_path):
    assert train(tmp_path, FIRST_STAGE).returncode == 0
    second = (tmp_path / "run/0002.bin").read_bytes()
    resumed = train(tmp_path, FIRST_STAGE + "[[stage]]\nrounds = 2\nchannels = 32\nblocks = 2")
    assert resumed.returncode == 0, resumed.stderr
    log = [json.loads(line) for line in (tmp_path / "run/log.txt").read_text().splitlines()]
    assert [line["round"] for line in log] == [1, 2, 3, 4]
    assert log[2]["core_hours"] >= log[1]["core_hours"]
    assert (tmp_path / "run/0002.bin").read_bytes() == second
    assert weights_file.read(tmp_path / "run/0004.bin").shape == (32, 2)


def test_a_teacher_plays_learns_and_is_kept_for_the_next_run(tmp_path):
    recipe = FIRST_STAGE + "[[stage]]\ntaught = true\nteacher_channels = 32\nteacher_blocks = 2\n"
    recipe += "rounds = 2\n[[stage]]\nrounds = 1\nsizes = [8]\n"
    result = train(tmp_path, recipe)
    assert result.returncode == 0 and not result.stderr, result.stderr
    steps = torch.load(tmp_path / "run/checkpoint.pt")["teacher"][1]["steps"]
    resumed = train(tmp_path, recipe + "[[stage]]\nteacher_reuse = 1\n[[stage]]\ntaught = false")
    assert resumed.returncode == 0, resumed.stderr
    assert torch.load(tmp_path / "run/checkpoint.pt")["teacher"][1]["steps"] > steps > 0
    log = [json.loads(line) for line in (tmp_path / "run/log.txt").read_text().splitlines()]
    assert [line["round"] for line in log if "teacher_policy" in line] == [3, 4, 5, 6]
    assert [line["games"] for line in log] == list(range(6, 48, 6))
    assert {json.loads(line)["size"] for line in (tmp_path / "run/0005.jsonl").read_text().splitlines()} == {8}
    assert weights_file.read(tmp_path / "run/teacher.bin").shape == (32, 2)
    assert weights_file.read(tmp_path / "run/0007.bin").shape == (16, 1)


def test_a_teacher_that_has_diverged_stops_its_games(capfd):
    network = random_network(16, 1)
    network.value_bias.fill_(float("nan"))
    with closing(GameStream(Engine(HEXPOST), network, [9], 1)) as stream, pytest.raises(subprocess.CalledProcessError):
        stream.take(1)
    assert "not a number" in capfd.readouterr().err


def test_a_position_and_its_rotation_get_the_same_answers():
    network, planes = random_network(16, 2), torch.randint(256, (3, 5, 5, PLANES), dtype=torch.uint8)
    straight, image = answers(network, planes), answers(network, rotated(planes))
    torch.testing.assert_close(straight[:, 0], image[:, 0])
    torch.testing.assert_close(straight[:, 1:], image[:, 1:].flip(1))


def test_a_taught_network_learns_the_teachers_answers_and_not_the_games():
    engine, replay = Engine(HEXPOST), Replay(1, torch.device("cpu"))
    replay.add([engine.samples(engine.games(6, [7], 1, BUILT_IN))], 1000)
    teacher = random_network(16, 1)
    teacher.value.zero_()
    teacher.value_bias.fill_(2)
    learner = Learner(Network(16, 1), torch.device("cpu"))
    learner.fit(replay.batch, 150, 16, 0.02, teacher)
    assert (learner.average(replay.batch(64).planes).odds - 2).abs().mean() < 0.3


def test_the_window_forgets_its_oldest_rounds():
    def samples(mark, **lengths):
        return {int(side[1:]): torch.full((length, 1), mark) for side, length in lengths.items()}

    replay = Replay(1, torch.device("cpu"))
    replay.add([samples(1, s7=2, s9=1), samples(2, s7=2)], 4)
    assert len(replay) == 5
    replay.add([samples(3, s7=1, s8=1)], 4)
    assert {side: rows.flatten().tolist() for side, rows in replay.samples.items()} == {7: [2, 2, 3], 8: [3], 9: []}


def test_a_window_that_grows_takes_in_older_games(tmp_path):
    recipe = tmp_path / "recipe.toml"
    recipe.write_text(FIRST_STAGE.replace("window = 60", "window = 1") + "[[stage]]\nrounds = 1\nwindow = 9999")
    run = Run(tmp_path, Engine(HEXPOST), Network(16, 1), Progress())
    run.follow(recipe)
    log = [json.loads(line) for line in (tmp_path / "log.txt").read_text().splitlines()]
    assert len(log) == 3 and len(run.replay) == sum(line["positions"] for line in log)


def test_a_run_can_start_from_a_weights_file(tmp_path):
    start = weights_file.encode(random_network(16, 1))
    (tmp_path / "start.bin").write_bytes(start)
    assert train(tmp_path, FIRST_STAGE, "--start", tmp_path / "start.bin", "--skip", "1").returncode == 0
    assert (tmp_path / "run/0001.bin").read_bytes() == start
    assert [path.name for path in (tmp_path / "run").glob("*.jsonl")] == ["0002.jsonl"]


def test_a_new_folder_resumes_from_the_built_in_network_and_first_fills_its_window(tmp_path):
    built_in = json.loads((HERE / "built_in.json").read_text())
    start = BUILT_IN.read_bytes()
    done = built_in["round"]
    channels, blocks = weights_file.HEADER.unpack(start[8:16])[2:]
    recipe = FIRST_STAGE.replace("rounds = 2", f"rounds = {done}")
    recipe += f"[[stage]]\nrounds = 1\nwindow = 9999\nlight_moves = 50\nchannels = {channels}\nblocks = {blocks}\n"
    result = train(tmp_path, recipe + "[[stage]]\nrounds = 1\nwindow = 20", "--resume")
    assert result.returncode == 0, result.stderr
    filling, training = (json.loads(line) for line in (tmp_path / "run/log.txt").read_text().splitlines())
    assert (filling["round"], training["games"]) == (done + 1, built_in["games"] + 12)
    assert filling["core_hours"] >= built_in["core_hours"]
    assert (tmp_path / f"run/{done + 1:04}.bin").read_bytes() == start
    assert (tmp_path / f"run/{done + 2:04}.bin").read_bytes() != start


def test_the_recipe_goes_on_from_the_built_in_network():
    done = json.loads((HERE / "built_in.json").read_text())["round"]
    stages = rounds(HERE / "recipe.toml")
    shape = weights_file.read(BUILT_IN).shape
    assert len(stages) > done and (stages[done - 1].channels, stages[done - 1].blocks) == shape


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("", "has no [[stage]]"),
        (FIRST_STAGE + "speed = 1", "speed"),
        (FIRST_STAGE.replace("games = 6", ""), "games"),
        (FIRST_STAGE.replace("batch = 8", "batch = 0"), "batch must be"),
        (FIRST_STAGE.replace("rate = 0.01", "rate = 'low'"), "rate must be"),
        (FIRST_STAGE.replace("channels = 16", "channels = 20"), "multiple of 16"),
        (FIRST_STAGE + "early_stops = 101", "from 0 to 100"),
        (FIRST_STAGE + "[[stage]]\ntaught = true\nblocks = 12", "at least as wide and as deep"),
    ],
    ids=["empty", "unknown", "missing", "zero", "text", "channels", "percent", "small teacher"],
)
def test_a_bad_recipe_gets_its_cause(tmp_path, recipe, cause):
    result = train(tmp_path, recipe)
    assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr


def test_a_grown_network_gives_the_same_answers():
    network, planes = random_network(16, 2), torch.randint(256, (3, 5, 5, PLANES), dtype=torch.uint8)
    for before, after in zip(network(planes), grown(network, 32, 4)(planes), strict=True):
        torch.testing.assert_close(before, after, atol=1e-4, rtol=1e-4)


def test_a_shrunk_network_loses_the_blocks_that_do_nothing():
    network, planes = random_network(16, 4), torch.randint(256, (3, 5, 5, PLANES), dtype=torch.uint8)
    for block in network.blocks[1:3]:
        block.second.weight.zero_()
        block.second.bias.zero_()
    shrunk = reshaped(network, 16, 2, planes)
    assert shrunk.shape == (16, 2)
    torch.testing.assert_close(network(planes), shrunk(planes))


def test_reviving_wakes_dead_units_and_changes_no_answer():
    network, planes = random_network(16, 2), torch.randint(256, (64, 5, 5, PLANES), dtype=torch.uint8)
    network.blocks[1].first.bias.fill_(-100)
    network.hidden_bias[:4] = -100
    before = network(planes)
    assert revive(network, [planes]) >= 20
    torch.testing.assert_close(network(planes), before, atol=0.02, rtol=0)
    assert revive(network, [planes]) == 0


def test_a_centred_step_of_the_weights_moves_no_mean():
    network, planes = random_network(16, 2), torch.randint(256, (8, 5, 5, PLANES), dtype=torch.uint8)
    centring = Centring(network, [planes])
    summary = centring.layers[-1].mean
    before = summary @ network.hidden + network.hidden_bias
    with centring.step():
        network.hidden.add_(0.1)
    torch.testing.assert_close(summary @ network.hidden + network.hidden_bias, before, atol=1e-4, rtol=0)


def test_rotating_a_batch_gives_the_planes_of_the_rotated_position():
    def batch(cells, cell):
        lesson = {"cells": cells, "black_moves": False, "value": 0.5, "shares": [[cell, 1000]]}
        game = {"size": 7, "lessons": [lesson], "ending": cells}
        return Batch.of(Engine(HEXPOST).samples(json.dumps(game).encode())[7])

    cells = "." * 9 + "x" + "." * 39
    image, expected = batch(cells, 24 + 1).rotated(), batch(cells[::-1], 24 - 1)
    assert torch.equal(image.shares, expected.shares) and torch.equal(image.owners, expected.owners)
    errors = (image.planes.float() - expected.planes.float()).abs().mean((0, 1, 2))
    # These follow one of several equal carriers, chosen by the order of the cells. The last planes use playouts.
    loads = [23, 29]
    assert errors[loads].max() < 25, errors
    errors[loads] = 0
    assert errors[: MUST_PLAY_PLANE + 1].max() < 1, errors


def test_learning_lowers_every_loss():
    engine, replay = Engine(HEXPOST), Replay(1, torch.device("cpu"))
    samples = engine.samples(engine.games(6, [7], 1, BUILT_IN))
    replay.add([samples], 1000)
    torch.manual_seed(1)
    learner = Learner(Network(16, 1), torch.device("cpu"))
    before = learner.test(samples)
    learner.fit(replay.batch, 100, 16, 0.02)
    assert all(after < earlier for after, earlier in zip(learner.test(samples), before, strict=True))
