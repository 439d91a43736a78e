"""Self-play in which the engine searches and PyTorch evaluates, so that a GPU can play with a large network."""

import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from io import BufferedReader
from queue import Empty, Full, Queue

import psutil
import torch
from torch import Tensor

from engine import Engine
from learner import has_fast_bfloat16
from model import PLANES, Network, rotated

# The first byte of a message that holds a game. Any other first byte is a board's side, and starts a batch.
GAME = 0
# How many positions are evaluated at once.
GPU_BATCH, CPU_BATCH = 192, 2
# Play pauses while this many games wait to be trained on.
BACKLOG = 10_000
# How often a waiting thread checks whether the other one has stopped.
POLL_SECONDS = 0.2


@torch.no_grad()
def answers(network: Network, planes: Tensor) -> Tensor:
    """Each position's log-odds and then its priors, averaged over the board and its rotation by 180 degrees."""
    prediction = network(torch.cat([planes, rotated(planes)]), bfloat16=has_fast_bfloat16(planes.device))
    odds, log_priors = prediction.odds.unflatten(0, (2, -1)), prediction.log_priors.unflatten(0, (2, -1))
    priors = ((log_priors[0] + log_priors[1].flip(1)) / 2).softmax(1)
    return torch.cat([odds.mean(0)[:, None], priors], 1)


def as_cuda_graph(network: Network, planes: Tensor) -> Callable[[], Tensor]:
    """`answers` for whatever `planes` then holds, as a CUDA graph: one call to the GPU in place of hundreds."""
    result = answers(network, planes.cuda()).cpu().pin_memory()
    # Self-play has priority over training on the GPU, and its thread sleeps while it waits.
    urgent, done = torch.cuda.Stream(priority=-1), torch.cuda.Event(blocking=True)  # type: ignore[no-untyped-call]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=urgent):
        result.copy_(answers(network, planes.cuda(non_blocking=True)), non_blocking=True)

    def replay() -> Tensor:
        with torch.cuda.stream(urgent):
            graph.replay()
            done.record()
        done.synchronize()
        return result

    return replay


class GameStream:
    """Games without end. Each position is evaluated with the weights that the network has at that moment."""

    def __init__(self, engine: Engine, network: Network, sizes: list[int], seed: int, **settings: int) -> None:
        on_gpu = network.policy.is_cuda
        batch = GPU_BATCH if on_gpu else CPU_BATCH
        self.planes = {
            side: torch.zeros(batch, side, side, PLANES, dtype=torch.uint8, pin_memory=on_gpu) for side in set(sizes)
        }
        self.answer = {
            side: as_cuda_graph(network, planes) if on_gpu else partial(answers, network, planes)
            for side, planes in self.planes.items()
        }
        self.games: Queue[bytes] = Queue(BACKLOG)
        self.process = engine.stream(batch, sizes, seed, **settings)
        self.pool = ThreadPoolExecutor(1)
        self.serving = self.pool.submit(self.serve)

    def serve(self) -> None:
        messages, replies = self.process.stdout, self.process.stdin
        assert isinstance(messages, BufferedReader) and replies
        with messages, suppress(BrokenPipeError), replies:
            while start := messages.read(1):
                side = start[0]
                if side == GAME:
                    self.keep(messages.readline())
                else:
                    messages.readinto(self.planes[side].numpy().data)
                    replies.write(self.answer[side]().numpy().data)
                    replies.flush()

    def keep(self, game: bytes) -> None:
        while self.process.returncode is None:
            with suppress(Full):
                self.games.put(game, timeout=POLL_SECONDS)
                return

    def take(self, count: int) -> bytes:
        """The next games to end, a line of JSON for each."""
        lines: list[bytes] = []
        while len(lines) < count:
            if self.serving.done():
                self.serving.result()
                raise subprocess.CalledProcessError(self.process.wait(), self.process.args)
            with suppress(Empty):
                lines.append(self.games.get(timeout=POLL_SECONDS))
        return b"".join(lines)

    def core_seconds(self) -> float:
        """The running engine's processor time, which `os.times` only counts once the engine has ended."""
        return sum(psutil.Process(self.process.pid).cpu_times()[:2]) if self.process.returncode is None else 0

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.pool.shutdown()
