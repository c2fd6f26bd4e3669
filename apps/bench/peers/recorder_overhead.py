"""Times three copies of one run: plain, under evaltrap's recorder, and under traintools.

Usage: recorder_overhead.py resnet18|transformer WARM_UP STEPS FOLDER. The copies take each step in
turn, in an order that rotates. Prints each copy's seconds for every step after the warm-up.
"""

import itertools
import json
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import evaltrap
import torch
import traintools
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torchvision.models import resnet18

BATCH, CLASSES, EXAMPLES, EVERY, RATE = 32, 10, 2048, 100, 1e-3

Step = Callable[[int, Tensor, Tensor, Tensor], None]


class Transformer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layer = nn.TransformerEncoderLayer(128, 4, 512, 0.0, batch_first=True)
        self.tokens = nn.Embedding(1000, 128)
        self.encoder = nn.TransformerEncoder(layer, 2)
        # traintools sees only activations that are modules.
        for each in self.encoder.layers:
            each.activation = nn.ReLU()
        self.fc = nn.Linear(128, CLASSES)

    def forward(self, tokens: Tensor) -> Tensor:
        return self.fc(self.encoder(self.tokens(tokens)).mean(1))


def build(name: str) -> tuple[nn.Module, torch.optim.Optimizer]:
    torch.manual_seed(0)
    model = resnet18(num_classes=CLASSES) if name == "resnet18" else Transformer()
    return model, torch.optim.AdamW(model.parameters(), RATE, fused=True)


def recorded(name: str, log: Path | None) -> Step:
    model, optimizer = build(name)
    run = log and evaltrap.watch(model, optimizer, log)

    def step(_: int, ids: Tensor, inputs: Tensor, labels: Tensor) -> None:
        optimizer.zero_grad()
        logits = model(inputs)
        loss = cross_entropy(logits, labels)
        loss.backward()
        optimizer.step()
        if run:
            run.step(loss=loss, inputs=inputs, logits=logits, labels=labels, ids=ids)

    return step


def with_traintools(name: str) -> Step:
    model, optimizer = build(name)
    probe, embeddings = traintools.PlasticityProbe(model), {}
    batches, health = traintools.BatchInspector(), traintools.GradientHealthMonitor()
    collapse = traintools.NeuralCollapseMonitor()
    trackers = [
        traintools.AUMTracker(),
        traintools.EL2NTracker(),
        traintools.ExampleDynamicsTracker(),
    ]
    model.fc.register_forward_pre_hook(
        lambda _, given: embeddings.update(latest=given[0].detach())
    )

    def step(number: int, ids: Tensor, inputs: Tensor, labels: Tensor) -> None:
        is_scheduled = number % EVERY == 0
        optimizer.zero_grad()
        with nullcontext() if is_scheduled else probe.paused():
            logits = model(inputs)
        cross_entropy(logits, labels).backward()
        if is_scheduled:
            batches.inspect(inputs, labels, step=number)
            health.inspect(model, step=number, lr=RATE)
            probe.measure(number)
            probe.reset_buffers()
            collapse.measure(
                embeddings["latest"], labels, classifier_weight=model.fc.weight
            )
        optimizer.step()
        for tracker in trackers:
            tracker.update(ids, logits.detach(), labels, step=number)

    return step


def main(name: str, warm_up: int, steps: int, folder: Path) -> None:
    torch.set_num_threads(1)
    copies = {
        "plain": recorded(name, None),
        "evaltrap": recorded(name, folder / f"{name}.log"),
        "traintools": with_traintools(name),
    }
    is_images = name == "resnet18"
    inputs = (
        torch.randn(EXAMPLES, 3, 32, 32)
        if is_images
        else torch.randint(1000, (EXAMPLES, 32))
    )
    labels = torch.randint(CLASSES, (EXAMPLES,))
    seconds: dict[str, list[float]] = {copy: [] for copy in copies}
    orders = itertools.cycle(itertools.permutations(copies))
    for number, order in zip(range(1, warm_up + steps + 1), orders, strict=False):
        ids = torch.randperm(EXAMPLES)[:BATCH]
        batch = (ids, inputs[ids], labels[ids])
        for copy in order:
            began = time.perf_counter()
            copies[copy](number, *batch)
            seconds[copy].append(time.perf_counter() - began)
    print(json.dumps({copy: times[warm_up:] for copy, times in seconds.items()}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]))
