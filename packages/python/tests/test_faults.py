"""Planted faults, from the loop through the log to the command's findings."""

import pytest
import torch
from support import alarms, batch, diagnose, records, watching
from torch import nn
from torch.nn import functional
from torch.nn.functional import cross_entropy


class Functional(nn.Module):
    """Calls its activations as functions, so no module hook sees them."""

    def __init__(self):
        super().__init__()
        self.conv, self.hidden = nn.Conv1d(1, 8, 3), nn.Linear(16, 16)
        self.head = nn.Linear(16, 3)

    def forward(self, inputs):
        maps = functional.max_pool1d(functional.relu(self.conv(inputs[:, None])), 2)
        return self.head(functional.gelu(self.hidden(maps.flatten(1))))


def run_with(fault, log):
    model = Functional()
    if fault == "dead layer":
        model.hidden.bias.data.fill_(-30)
    held = [
        each for each in model.parameters() if fault != "left out" or each is not model.conv.bias
    ]
    optimizer = torch.optim.Adam(held, 5 if fault == "high rate" else 0.005)
    with watching(model, optimizer, log, every=100) as run:
        for step in range(1, 201):
            _, inputs, labels = batch(32)
            if fault == "NaN input" and step == 47:
                inputs[3, 2] = torch.nan
            if fault == "shuffled labels":
                labels = labels[torch.randperm(32)]
            if fault != "no zero_grad":
                optimizer.zero_grad()
            logits = model(inputs)
            loss = cross_entropy(logits, labels)
            loss.backward()
            optimizer.step()
            run.step(loss=loss, inputs=inputs, logits=logits, labels=labels)


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("dead layer", ("low-plasticity", "hidden")),
        ("NaN input", ("non-finite-input", "inputs")),
        ("high rate", ("high-update-ratio", "conv.weight")),
        ("left out", ("not-in-optimizer", "conv.bias")),
        ("no zero_grad", ("missing-zero-grad", None)),
        ("shuffled labels", ("noisy-labels", None)),
    ],
)
def test_a_planted_fault_is_named(fault, finding, log):
    run_with(fault, log)
    assert finding in alarms(log)


def test_the_same_run_without_a_fault_raises_nothing(log):
    run_with(None, log)
    assert alarms(log) == []
    assert [layer["name"] for layer in records(log, "activations")[0]["layers"]] == [
        "conv",
        "hidden",
    ]


@pytest.mark.parametrize("scaled", [False, True])
def test_accumulation_gives_the_noise_scale_of_further_passes(scaled, tmp_path):
    summaries = []
    for micro_batches in (1, 4):
        torch.manual_seed(0)
        model, inputs, labels = Functional(), torch.randn(32, 6), torch.randint(3, (32,))
        optimizer = torch.optim.SGD(model.parameters(), 0.1)
        scaler, log = torch.amp.GradScaler("cpu", enabled=scaled), tmp_path / f"{micro_batches}.log"
        with watching(model, optimizer, log) as run:
            if micro_batches == 1:
                run.slices(lambda net, x, y: cross_entropy(net(x), y), inputs, labels, count=4)
            for x, y in zip(inputs.chunk(micro_batches), labels.chunk(micro_batches), strict=True):
                scaler.scale(cross_entropy(model(x), y) / micro_batches).backward()
            scaler.step(optimizer)
        summary = diagnose(log)["summary"]
        summaries.append([summary[key] for key in ("gns_noise", "gns_signal", "min_cosine")])
    assert summaries[1] == pytest.approx(summaries[0], rel=1e-4)


def test_two_optimizers_whose_gradients_cross_raise_nothing(log):
    """As in a GAN, each backward pass also leaves gradients that the other optimizer discards."""
    model = Functional()
    optimizers = [torch.optim.SGD(part.parameters(), 0.01) for part in model.children()]
    with watching(model, optimizers, log) as run:
        for _ in range(4):
            _, inputs, labels = batch()
            for optimizer in optimizers:
                optimizer.zero_grad()
                loss = cross_entropy(model(inputs), labels)
                loss.backward()
                optimizer.step()
            run.step(loss=loss)
    assert alarms(log) == []
    assert diagnose(log)["step"] == 4
