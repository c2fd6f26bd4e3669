"""Trains real networks under the recorder, healthy and with planted faults.

Usage: record.py tuning|held-out FOLDER. Each run leaves NAME.log and then NAME.json, and a run that
has both is not repeated.
"""

import json
import math
import random
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import evaltrap
import torch
from architectures import TUNED, UNSEEN, Architecture
from torch import Tensor, nn

FAULTS = (
    "dead-layer",
    "nan-input",
    "high-rate",
    "left-out",
    "no-zero-grad",
    "shuffled-labels",
)
TOKEN_INPUTS = ("characters", "minilm", "gpt2", "llama", "cross-encoder")
VALIDATION_ROWS = 128


@dataclass
class Recipe:
    optimizer: str
    rate: float
    batch: int
    steps: int
    warm_up: int
    micro_batches: int
    clip: float | None


def draw_recipe(name: str, kind: str, choose: random.Random) -> Recipe:
    """Settings within the ranges that are usual for the kind of network."""
    pick = choose.choice
    if kind == "pretrained":
        rates = [1e-3, 2e-3] if name == "resnet18" else [5e-5, 1e-4]
        return Recipe("adamw", pick(rates), 16, 100, 10, 1, 1.0)
    steps, micro_batches = pick([300, 400, 600]), pick([1, 1, 2])
    if kind == "transformer":
        rate, warm_up = pick([5e-4, 1e-3, 3e-3]), pick([30, 100])
        return Recipe(
            "adamw", rate, 16, steps, warm_up, micro_batches, pick([None, 1.0])
        )
    optimizer, rate = pick(
        [("sgd", 0.02), ("sgd", 0.1), ("adamw", 1e-3), ("adamw", 3e-3)]
    )
    return Recipe(optimizer, rate, 32, steps, 0, micro_batches, None)


def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
    return nn.functional.cross_entropy(logits.flatten(0, -2), labels.flatten())


def batches(rows: int, size: int) -> Iterator[Tensor]:
    while True:
        yield from torch.randperm(rows)[: rows - rows % size].split(size)


def train(
    architecture: Architecture, recipe: Recipe, fault: str | None, log: Path
) -> list[float]:
    """Returns the validation losses."""
    inputs, labels = architecture.task()
    order = torch.randperm(len(labels))
    inputs, labels = inputs[order], labels[order]
    if fault == "shuffled-labels":
        labels = labels[torch.randperm(len(labels))]
    rows = len(labels) - VALIDATION_ROWS
    model = architecture.build().train()
    if fault == "dead-layer":
        nn.init.constant_(model.get_submodule(architecture.bias).bias, -30)
    left_out = f"{architecture.layer}.weight" if fault == "left-out" else None
    parameters = [each for name, each in model.named_parameters() if name != left_out]
    rate = recipe.rate * (1000 if fault == "high-rate" else 1)
    optimizer = (
        torch.optim.SGD(parameters, rate, momentum=0.9, weight_decay=5e-4)
        if recipe.optimizer == "sgd"
        else torch.optim.AdamW(parameters, rate, fused=True)
    )
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda step: (
            min(1, (step + 1) / (recipe.warm_up + 1))
            * (0.55 + 0.45 * math.cos(math.pi * step / recipe.steps))
        ),
    )
    loader = batches(rows, recipe.batch // recipe.micro_batches)
    broken_step = int(torch.randint(31, 99, ())) if fault == "nan-input" else None
    losses = []
    with evaltrap.watch(model, optimizer, log) as run:
        for step in range(1, recipe.steps + 1):
            if fault != "no-zero-grad":
                optimizer.zero_grad()
            for _ in range(recipe.micro_batches):
                ids = next(loader)
                batch = inputs[ids]
                if step == broken_step:
                    batch[0, 0, 2, 2] = math.nan
                logits = model(batch)
                loss = loss_of(logits, labels[ids])
                (loss / recipe.micro_batches).backward()
                run.step(
                    loss=loss, inputs=batch, logits=logits, labels=labels[ids], ids=ids
                )
            if recipe.clip:
                nn.utils.clip_grad_norm_(parameters, recipe.clip)
            optimizer.step()
            scheduler.step()
            if step % (25 if architecture.kind == "pretrained" else 50) == 0:
                with torch.no_grad():
                    losses.append(
                        float(loss_of(model.eval()(inputs[rows:]), labels[rows:]))
                    )
                run.validation(losses[-1])
                model.train()
    return losses


def plan(split: str) -> Iterator[tuple[str, str | None, int]]:
    """(architecture, fault, index) of each run. The slow, pretrained ones come last."""
    is_tuning = split == "tuning"
    architectures = TUNED if is_tuning else TUNED | UNSEEN
    for name, architecture in sorted(
        architectures.items(), key=lambda a: a[1].kind == "pretrained"
    ):
        is_slow = architecture.kind == "pretrained"
        healthy = (2 if is_slow else 6) if is_tuning else (3 if is_slow else 8)
        yield from ((name, None, index) for index in range(healthy))
        if not is_slow or name in (
            ["minilm"] if is_tuning else ["cross-encoder", "resnet18"]
        ):
            possible = [
                each
                for each in FAULTS
                if each != "nan-input" or name not in TOKEN_INPUTS
            ]
            yield from ((name, fault, 0) for fault in possible)


def main(split: str, folder: Path) -> None:
    torch.set_num_threads(1)
    for name, fault, index in plan(split):
        stem = f"{name}-{fault or 'healthy'}-{index}"
        if (folder / f"{stem}.json").exists():
            continue
        (folder / f"{stem}.log").unlink(missing_ok=True)
        architecture, choose = (TUNED | UNSEEN)[name], random.Random(f"{split}|{stem}")
        recipe = draw_recipe(name, architecture.kind, choose)
        began = time.process_time()
        torch.manual_seed(choose.getrandbits(32))
        losses = train(architecture, recipe, fault, folder / f"{stem}.log")
        facts = {
            "architecture": name,
            "kind": architecture.kind,
            "unseen": name in UNSEEN,
            "fault": fault,
            "layer": architecture.layer,
            "recipe": asdict(recipe),
            "validation_losses": [
                each if math.isfinite(each) else None for each in losses
            ],
        }
        (folder / f"{stem}.json").write_text(json.dumps(facts))
        print(f"{stem}: {time.process_time() - began:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
