"""Small training runs, a fingerprint of all that they leave behind, and readers of their logs."""

import base64
import hashlib
import json
import random
import subprocess
from array import array
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy

import evaltrap

COMMAND = Path(__file__).parents[3] / "apps/cli/dist/bin.js"


def seed(value=0):
    random.seed(value)
    np.random.seed(value)
    torch.manual_seed(value)


def network():
    """Has what a careless recorder disturbs: batch statistics, dropout and a frozen mode."""
    model = nn.Sequential(
        *(nn.Linear(6, 16), nn.BatchNorm1d(16), nn.ReLU(inplace=True), nn.Dropout(0.2)),
        *(nn.Linear(16, 12), nn.BatchNorm1d(12), nn.Tanh(), nn.Linear(12, 3)),
    )
    model[5].eval()
    return model


def batch(rows=16):
    ids = torch.randperm(64)[:rows]
    inputs = torch.randn(rows, 6) + random.random() + np.random.rand()
    return ids, inputs, inputs[:, :3].argmax(1)


class Unwatched:
    def step(self, **_):
        pass

    def validation(self, loss):
        pass

    def slices(self, *_, **__):
        pass


def watching(model, optimizer, log, **options):
    """Watches if there is a log, so that one loop serves both runs of a pair."""
    if log is None:
        return nullcontext(Unwatched())
    return evaltrap.watch(model, optimizer, log, **{"every": 2, **options})


def train(model, optimizer, run, steps=6):
    for _ in range(steps):
        ids, inputs, labels = batch()
        optimizer.zero_grad()
        logits = model(inputs)
        loss = cross_entropy(logits, labels)
        loss.backward()
        optimizer.step()
        run.step(loss=loss, inputs=inputs, logits=logits, labels=labels, ids=ids)


def fingerprint(model, optimizer):
    """A SHA-256 for each part of the state that the recorder must not touch."""

    def digest(tensors):
        total = hashlib.sha256()
        for each in tensors:
            dense = torch.as_tensor(-1 if each is None else each).detach().to_dense()
            total.update(dense.flatten().contiguous().view(torch.uint8).numpy().tobytes())
        return total.hexdigest()

    return {
        "weights": digest(model.parameters()),
        "buffers": digest(model.buffers()),
        "gradients": digest(each.grad for each in model.parameters()),
        "optimizer": digest(each for state in optimizer.state.values() for each in state.values()),
        "rates": [group["lr"] for group in optimizer.param_groups],
        "modes": [module.training for module in model.modules()],
        "generators": [digest([torch.get_rng_state()]), random.random(), np.random.rand()],
    }


def records(log, kind):
    """The log's records of one kind, with their arrays as lists."""

    def decode(value):
        if not (isinstance(value, str) and value[:3] in ("f4:", "f8:")):
            return value
        return array("f" if value[1] == "4" else "d", base64.b64decode(value[3:])).tolist()

    def decode_all(record):
        return {key: decode(value) for key, value in record.items()}

    lines = [line for line in log.read_text().splitlines() if line.endswith("}")]
    parsed = [json.loads(line, object_hook=decode_all) for line in lines]
    return [record for record in parsed if record["type"] == kind]


def series(log, name):
    found = [each for each in records(log, "series") if each["name"] == name]
    return [point for each in found for point in zip(each["steps"], each["values"], strict=True)]


def diagnose(log):
    """What the built command makes of a log."""
    command = ["node", COMMAND, "diagnose", log, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def alarms(log):
    findings = diagnose(log)["findings"]
    return [(each["code"], each["subject"]) for each in findings if each["severity"] != "info"]
