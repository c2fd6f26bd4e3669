"""Where a run stands, so that a later one can tell whether it continues it."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from ._log import Log, decode, encode
from ._parameters import is_whole
from ._tensors import real_values, spread

_TENSORS, _VALUES = 16, 8


class Position:
    """The step, with a few weights as they are now and as they were when the run began."""

    def __init__(self, model: nn.Module) -> None:
        self._model = model
        self._origin: Tensor | None = None

    def first_step(self, log: Log, optimizers: Sequence[Optimizer], given: int | None) -> int:
        """How many steps came before this session. Zero begins a new run in the log."""
        steps = _steps_taken(optimizers[-1]) if given is None else given
        earlier = log.latest("position")
        now = self._origin = self._sample()
        if earlier is None or steps == 0:
            return steps or 0
        origin, latest = (decode(str(earlier[key])) for key in ("origin", "weights"))
        if not len(origin) == len(latest) == len(now):
            return steps or 0
        # A checkpoint lies nearer to the latest weights than the first weights do.
        if steps is None and not torch.dist(now, latest) < torch.dist(origin, latest):
            return 0
        self._origin = origin
        return steps or int(str(earlier["step"]))

    def write(self, log: Log, step: int) -> None:
        weights = self._sample()
        if self._origin is None or len(self._origin) != len(weights):
            self._origin = weights
        log.write(
            "position", {"step": step, "weights": encode(weights), "origin": encode(self._origin)}
        )

    def _sample(self) -> Tensor:
        tensors = [each for each in self._model.parameters() if is_whole(each)]
        # The last tensors are trained even when the first are frozen.
        parts = [torch.zeros(1, device="cpu")]
        for tensor in tensors[-_TENSORS:]:
            values = real_values(tensor).flatten()
            parts.append(values[spread(len(values), _VALUES, values.device)].float().cpu())
        return torch.cat(parts)


def _steps_taken(optimizer: Optimizer) -> int | None:
    """Adam and its relatives count their steps; SGD does not."""
    counts = [int(state["step"]) for state in optimizer.state.values() if "step" in state]
    return max(counts, default=0) or None
