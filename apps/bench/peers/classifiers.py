"""The step benchmark's networks: `export FOLDER`, or `time NAME BATCH STEPS`."""

import json
import sys
import time
from itertools import pairwise

import torch
from torch import nn

ROWS = 1024
ADAMW = {"default": {}, "foreach": {"foreach": True}, "fused": {"fused": True}}


def mlp(*widths: int) -> nn.Module:
    layers = []
    for fan_in, width in pairwise(widths):
        layers += [nn.Linear(fan_in, width), nn.ReLU()]
    return nn.Sequential(*layers[:-1])


def cnn() -> nn.Module:
    return nn.Sequential(
        *[nn.Conv2d(1, 16, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2)],
        *[nn.Conv2d(16, 32, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2)],
        *[nn.Flatten(), nn.Linear(32 * 7 * 7, 10)],
    )


NETWORKS = {
    "small": (lambda: mlp(20, 32, 3), (20,), 3),
    "large": (lambda: mlp(784, 256, 256, 10), (784,), 10),
    "cnn": (cnn, (1, 28, 28), 10),
}


def export(folder: str) -> None:
    for name, (build, shape, _) in NETWORKS.items():
        torch.onnx.export(
            build(),
            (torch.zeros(2, *shape),),
            f"{folder}/{name}.onnx",
            input_names=["features"],
            dynamic_axes={"features": {0: "batch"}},
            dynamo=False,
        )


def step_seconds(
    name: str, batches: torch.Tensor, adamw: dict[str, bool], channels_last: bool
) -> float:
    """The CPU seconds a step of one run from fresh weights."""
    build, shape, classes = NETWORKS[name]
    features, labels = torch.randn(ROWS, *shape), torch.randint(classes, (ROWS,))
    model = build()
    if channels_last:
        model = model.to(memory_format=torch.channels_last)
        features = features.to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.01, **adamw)
    start = time.process_time()
    for batch in batches:
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(features[batch]), labels[batch]).backward()
        optimizer.step()
    return (time.process_time() - start) / len(batches)


def time_steps(name: str, batch_size: str, steps: str) -> None:
    """Prints each variant's seconds a step in five runs, after one to warm up."""
    batches = torch.randint(ROWS, (int(steps), int(batch_size)))
    is_image = len(NETWORKS[name][1]) == 3
    seconds = {}
    for variant, adamw in ADAMW.items():
        for channels_last in [False, True] if is_image else [False]:
            runs = [step_seconds(name, batches, adamw, channels_last) for _ in range(6)]
            title = f"{variant}, channels-last" if channels_last else variant
            seconds[title] = runs[1:]
    print(json.dumps(seconds))


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(0)
    {"export": export, "time": time_steps}[sys.argv[1]](*sys.argv[2:])
