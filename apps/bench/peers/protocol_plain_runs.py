"""Part A's 96 runs, all plain, in PyTorch eager on one thread. Prints each run's seconds."""

import hashlib
import itertools
import json
import sys
import time
from pathlib import Path

import torch
from torch import nn
from torch.nn.functional import cross_entropy

PART = json.loads(Path(sys.argv[1]).read_text())["non_interference"]
FEATURES, CLASSES = PART["features"], PART["classes"]


def draw_splits():
    torch.manual_seed(PART["data_seed"])
    weights = torch.randn(FEATURES, CLASSES)
    for rows in PART["rows"].values():
        x = torch.randn(rows, FEATURES)
        scores = x @ weights + PART["score_noise"] * torch.randn(rows, CLASSES)
        yield x, scores.argmax(1)


def plain_run(splits, noise, rate, decay, seed):
    torch.manual_seed(seed)
    (x, clean), *held_out = splits
    y = clean.clone()
    moved = torch.randperm(len(y))[: round(noise * len(y))]
    y[moved] = (y[moved] + torch.randint(1, CLASSES, moved.shape)) % CLASSES

    hidden = PART["hidden_units"]
    model = nn.Sequential(
        nn.Linear(FEATURES, hidden), nn.ReLU(), nn.Linear(hidden, CLASSES)
    )
    optimizer = torch.optim.AdamW(
        model.parameters(), lr=rate, weight_decay=decay, fused=True
    )
    for batch in torch.randint(len(y), (PART["steps"], PART["batch_size"])):
        optimizer.zero_grad()
        cross_entropy(model(x[batch]), y[batch]).backward()
        optimizer.step()

    with torch.no_grad():
        figures = []
        for features, labels in held_out:
            logits = model(features)
            accuracy = (logits.argmax(1) == labels).float().mean()
            figures += [cross_entropy(logits, labels).item(), accuracy.item()]
        flat = nn.utils.parameters_to_vector(model.parameters())
    return figures, hashlib.sha256(flat.numpy().tobytes()).hexdigest()


torch.set_num_threads(1)
splits = list(draw_splits())
axes = [PART[name] for name in ("label_noise", "learning_rate", "weight_decay", "seed")]
seconds = []
for configuration in 2 * list(itertools.product(*axes)):
    began = time.perf_counter()
    plain_run(splits, *configuration)
    seconds.append(time.perf_counter() - began)
print(json.dumps(seconds))
