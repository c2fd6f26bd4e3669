"""The dot products between the gradients of separate slices of a batch."""

import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

import torch
from torch import Tensor, nn

from ._log import Record, encode
from ._tensors import named_tensors, real_values, spread

MOST_SLICES = 8
_MOST_VALUES = 1 << 24
_BLOCK = 1 << 16


class Slices:
    """Keeps the first slices' gradients on the host: whole, or one share of every tensor."""

    def __init__(self, parameters: Mapping[str, Tensor]) -> None:
        self.count = 0
        self._rows: list[int | None] = []
        self._gradients: dict[str, dict[int, Tensor]] = {}
        size = sum(each.numel() for each in parameters.values())
        self._share = min(1.0, _MOST_VALUES / max(size, 1))

    def begin(self, rows: int | None) -> None:
        self.count += 1
        if self.count <= MOST_SLICES:
            self._rows.append(rows)

    def add(self, name: str, gradient: Tensor) -> None:
        if self.count > MOST_SLICES:
            return
        values = gradient.detach().to_dense().flatten()
        if self._share < 1:
            most = max(1, round(len(values) * self._share))
            values = values[spread(len(values), most, values.device)]
        kept = real_values(values).flatten().to("cpu", copy=True)
        self._gradients.setdefault(name, {})[self.count - 1] = kept

    def record(self, scale: float) -> Record:
        """`scale` times a kept gradient is the gradient of that slice's mean loss."""
        gram = torch.zeros(len(self._rows), len(self._rows), dtype=torch.float64, device="cpu")
        for slices in self._gradients.values():
            index = torch.tensor(list(slices), device="cpu")
            for parts in zip(*(each.split(_BLOCK) for each in slices.values()), strict=True):
                block = torch.stack(parts).double()
                gram[index[:, None], index] += block @ block.T
        return {
            "count": self.count,
            "rows": self._rows,
            "share": self._share,
            "gram": encode(gram * scale**2, double=True),
        }


def measure_slices(
    model: nn.Module,
    parameters: Mapping[str, Tensor],
    loss: Callable[..., Tensor],
    batch: Sequence[object],
    count: int,
) -> Slices:
    """One further forward and backward pass for each of `count` equal slices of the batch."""
    slices = Slices(parameters)
    rows = len(next(named_tensors(batch, ""))[1]) // count
    with _restoring(model), torch.enable_grad():
        for index in range(count if rows else 0):
            value = loss(model, *(_cut(part, index * rows, rows) for part in batch))
            gradients = torch.autograd.grad(value, list(parameters.values()), allow_unused=True)
            slices.begin(rows)
            for name, gradient in zip(parameters, gradients, strict=True):
                if gradient is not None:
                    slices.add(name, gradient)
    return slices


def _cut(value: object, start: int, rows: int) -> object:
    if isinstance(value, Mapping):
        return {key: _cut(item, start, rows) for key, item in value.items()}
    if isinstance(value, Tensor) and value.ndim > 0:
        # A copy, since the model may change its input in place.
        return value[start : start + rows].detach().clone()
    return value


@contextmanager
def _restoring(model: nn.Module) -> Iterator[None]:
    """Puts back the buffers, modes and random generators that a forward pass can change."""
    with ExitStack() as stack:
        for kind in {each.device.type for each in model.parameters()} - {"cpu"}:
            devices = {each.device for each in model.parameters() if each.device.type == kind}
            stack.enter_context(torch.random.fork_rng(devices, device_type=kind))
        stack.callback(torch.set_rng_state, torch.get_rng_state())
        stack.callback(random.setstate, random.getstate())
        if numpy := sys.modules.get("numpy"):
            stack.callback(numpy.random.set_state, numpy.random.get_state())
        for module in model.modules():
            stack.callback(setattr, module, "training", module.training)
            for value in vars(module).values():
                if isinstance(value, torch.Generator):
                    stack.callback(value.set_state, value.get_state())
            # The passes get copies. Writing the old values back would spoil a pending backward.
            stack.callback(module._buffers.update, dict(module._buffers))
            for name, buffer in module._buffers.items():
                module._buffers[name] = None if buffer is None else buffer.clone()
        yield
