"""The training runs of `evaltrap protocol run --python`, which judges the logs that they leave.

Usage: python -m evaltrap._protocol PROTOCOL.json FOLDER
"""

import hashlib
import itertools
import json
import math
import platform
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace as Part

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from ._log import Record, raw_bytes
from ._run import Run, watch

Rows = tuple[Tensor, Tensor]


def seed_from(*words: object) -> None:
    digest = hashlib.sha256("|".join(map(str, words)).encode()).digest()
    torch.manual_seed(int.from_bytes(digest[:4], "big"))


def build(
    protocol: Part, part: Part, rate: float, decay: float
) -> tuple[nn.Module, torch.optim.AdamW]:
    """PyTorch starts a linear layer uniform in ±1/√fan-in, as the protocol asks."""
    units, adam = part.hidden_units, protocol.optimizer
    model = nn.Sequential(
        nn.Linear(part.features, units), nn.ReLU(), nn.Linear(units, part.classes)
    )
    betas = (adam.beta1, adam.beta2)
    return model, torch.optim.AdamW(model.parameters(), rate, betas, adam.epsilon, decay)


def move_labels(labels: Tensor, count: int, classes: int) -> tuple[Tensor, Tensor]:
    moved = torch.randperm(len(labels))[:count]
    shifted = (labels[moved] + torch.randint(1, classes, moved.shape)) % classes
    return labels.index_put((moved,), shifted), moved


def train(
    model: nn.Module,
    optimizer: torch.optim.Optimizer,
    rows: Rows,
    batches: Iterable[Tensor],
    run: Run | None,
    sliced: Sequence[int] = (),
    slices: int = 2,
) -> float:
    """Returns the last batch's loss."""
    for step, ids in enumerate(batches, 1):
        inputs, labels = rows[0][ids], rows[1][ids]
        optimizer.zero_grad()
        logits = model(inputs)
        loss = cross_entropy(logits, labels)
        loss.backward()
        if run and step in sliced:
            run.slices(lambda net, x, y: cross_entropy(net(x), y), inputs, labels, count=slices)
        optimizer.step()
        if run:
            run.step(loss=loss, inputs=inputs, logits=logits, labels=labels, ids=ids)
    return loss.item()


def paired_run(
    protocol: Part, splits: list[Rows], settings: Sequence[float], log: Path | None
) -> Record:
    part, began = protocol.non_interference, time.perf_counter()
    (noise, rate, decay, seed), (inputs, clean) = settings, splits[0]
    torch.manual_seed(int(seed))
    model, optimizer = build(protocol, part, rate, decay)
    batches = torch.randint(len(clean), (part.steps, part.batch_size))
    labels, _ = move_labels(clean, round(noise * len(clean)), part.classes)
    at = [part.inspected_step, *part.measured_steps]
    with watch(model, optimizer, log, every=part.steps, at=at) if log else nullcontext() as run:
        slicing = (part.measured_steps, part.noise_scale.slices)
        loss = train(model, optimizer, (inputs, labels), batches, run, *slicing)
    result: Record = {"final_train_batch_loss": loss}
    with torch.no_grad():
        for name, (inputs, labels) in zip(("validation", "test"), splits[1:], strict=True):
            logits = model(inputs)
            result[f"{name}_loss"] = cross_entropy(logits, labels).item()
            result[f"{name}_accuracy"] = (logits.argmax(1) == labels).float().mean().item()
    weights = raw_bytes(nn.utils.parameters_to_vector(model.parameters()), torch.float32)
    result["parameter_hash"] = hashlib.sha256(weights).hexdigest()
    return {**result, "duration_s": time.perf_counter() - began}


def non_interference(protocol: Part, folder: Path) -> list[Record]:
    part = protocol.non_interference
    torch.manual_seed(part.data_seed)
    weights, splits = torch.randn(part.features, part.classes), []
    for rows in (part.rows.train, part.rows.validation, part.rows.test):
        inputs = torch.randn(rows, part.features)
        scores = inputs @ weights + part.score_noise * torch.randn(rows, part.classes)
        splits.append((inputs, scores.argmax(1)))
    grid = list(
        itertools.product(part.label_noise, part.learning_rate, part.weight_decay, part.seed)
    )
    for log in (None, folder / "warm-up.log"):
        paired_run(protocol, splits, grid[0], log)
    pairs: list[Record] = []
    for index, settings in enumerate(grid):
        modes = [("plain", None), ("instrumented", folder / f"a-{index}.log")]
        in_turn = reversed(modes) if index % 2 else modes
        pairs.append({mode: paired_run(protocol, splits, settings, log) for mode, log in in_turn})
    return pairs


def known_failure(protocol: Part, trial: int, case: Part, folder: Path) -> None:
    part, condition = protocol.known_failures, case.condition
    seed_from(part.seed, "known-failures", trial, condition)
    model, optimizer = build(protocol, part, part.learning_rate, part.weight_decay)
    inputs = torch.randn(part.batch_size, part.features)
    labels = torch.randperm(part.batch_size) % part.classes
    row, feature, label = (int(torch.randint(each, ())) for each in (*inputs.shape, part.classes))
    if condition == "nan_feature":
        inputs[row, feature] = math.nan
    elif condition == "bad_label":
        labels[row] = part.classes
    elif condition == "one_class":
        labels[: part.majority_rows] = label
        labels[part.majority_rows :] = (label + 1) % part.classes
    with watch(model, optimizer, folder / f"b-{trial}-{condition}.log") as run:
        logits, loss = model(inputs), None
        if case.diagnostic == "gradient_health":
            scale = part.loss_scale if condition == "scaled_loss" else 1
            loss = scale * cross_entropy(logits, labels)
            loss.backward()
            optimizer.step()
        run.step(loss=loss, inputs=inputs, logits=logits, labels=labels)


def label_ranking(protocol: Part, seed: int, folder: Path) -> Record:
    part, began = protocol.label_ranking, time.perf_counter()
    torch.manual_seed(seed)
    clean = torch.arange(part.rows) % part.classes
    means = part.class_mean_sd * torch.randn(part.classes, part.features)
    inputs = means[clean] + torch.randn(part.rows, part.features)
    labels, flipped = move_labels(clean, part.flipped, part.classes)
    model, optimizer = build(protocol, part, part.learning_rate, part.weight_decay)
    epochs = [torch.randperm(part.rows).split(part.batch_size) for _ in range(part.epochs)]
    with watch(model, optimizer, folder / f"c-{seed}.log") as run:
        train(model, optimizer, (inputs, labels), itertools.chain(*epochs), run)
    return {"flipped": flipped.tolist(), "duration_s": time.perf_counter() - began}


def main(arguments: Sequence[str]) -> Record:
    if arguments == ["--versions"]:
        return {"python": platform.python_version(), "torch": torch.__version__}
    definition, folder = map(Path, arguments)
    protocol = json.loads(definition.read_text(), object_hook=lambda fields: Part(**fields))
    torch.set_num_threads(protocol.runtime.threads)
    pairs = non_interference(protocol, folder)
    failures = protocol.known_failures
    for trial, case in itertools.product(range(failures.trials), failures.cases):
        known_failure(protocol, trial, case, folder)
    rankings = [label_ranking(protocol, seed, folder) for seed in protocol.label_ranking.seeds]
    return {"pairs": pairs, "rankings": rankings}


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1:])))
