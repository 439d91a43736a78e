"""The weights file that the engine reads. docs/training.md has the format."""

import hashlib
import struct
from pathlib import Path

import numpy as np
import torch

from model import PLANES, Network

MAGIC = b"hexpostN"
VERSION = 1
HEADER = struct.Struct("<4H")
ONE = 4096
LARGEST_WEIGHT = 32767 / ONE


def encode(network: Network) -> bytes:
    weights = torch.cat([part.detach().cpu().flatten() for part in network.stored()])
    if not weights.abs().max() <= LARGEST_WEIGHT:
        raise ValueError("a weight is out of range, so training has diverged")
    body = (weights * ONE).round().numpy().astype("<i2").tobytes()
    header = HEADER.pack(VERSION, PLANES, network.channels, len(network.blocks))
    return MAGIC + header + hashlib.sha256(header + body).digest() + body


def read(path: Path) -> Network:
    data = path.read_bytes()
    magic, header, checksum, body = data[:8], data[8:16], data[16:48], data[48:]
    if magic != MAGIC or checksum != hashlib.sha256(header + body).digest():
        raise ValueError(f"{path} is damaged, or is not a hexpost network")
    version, planes, channels, blocks = HEADER.unpack(header)
    if (version, planes) != (VERSION, PLANES):
        raise ValueError(f"{path} is version {version} with {planes} inputs, not {VERSION} with {PLANES}")
    network = Network(channels, blocks)
    weights = torch.from_numpy(np.frombuffer(body, "<i2") / ONE)
    parts = network.stored()
    with torch.no_grad():
        for part, values in zip(parts, torch.split(weights, [part.numel() for part in parts]), strict=True):
            part.copy_(values.view_as(part))
    return network
