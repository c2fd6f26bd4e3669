"""A few numbers for each example of each batch, reduced on the device and written later."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ._batches import are_binary
from ._log import Record, encode
from ._tensors import spread

Ids = Tensor | Sequence[int] | Sequence[str]

_LEADING_LOGITS = 8
_MOST_WAITING_LOGITS = 1 << 20
_MOST_ROWS_A_RECORD = 1 << 16
_SEEN_SLOTS = 1 << 24


@dataclass
class _Batch:
    step: int
    rows: int
    ids: Tensor | list[int] | list[str] | None


class Examples:
    def __init__(self, ignore_label: int) -> None:
        self._ignore_label = ignore_label
        self._width = 0
        self._is_regression = False
        self._batches: list[_Batch] = []
        self._waiting: list[tuple[Tensor, Tensor]] = []
        self._waiting_logits = 0
        self._reduced: list[Tensor] = []
        self._seen: Tensor | None = None

    def add(self, step: int, logits: Tensor, labels: Tensor, ids: Ids | None) -> None:
        """Passes over whatever is not one class for each row or token."""
        if logits.ndim == 3 and logits.shape[:2] == labels.shape and labels.numel():
            tokens = spread(labels.numel(), _most_rows_without_ids(logits.shape[2]), labels.device)
            places = (tokens // labels.shape[1], tokens % labels.shape[1])
            logits, labels, ids = logits[places], labels[places], None
        rows = labels.numel()
        if self._is_regression or not rows or logits.ndim not in (1, 2) or len(logits) != rows:
            return
        width = logits.numel() // rows
        if width > 1 and labels.is_floating_point():
            return
        # A run has one set of classes. Batches with another are of another task.
        self._width = self._width or width
        if width != self._width:
            return
        if ids is None or len(ids) != rows:
            ids, rows = None, min(rows, _most_rows_without_ids(width))
            logits, labels = logits[:rows], labels[:rows]
        self._batches.append(_Batch(step, rows, _copy(ids)))
        self._waiting.append((logits.detach().clone(), labels.detach().clone()))
        self._waiting_logits += rows * width
        if self._waiting_logits >= _MOST_WAITING_LOGITS:
            self._reduce()

    def drain(self) -> Iterator[Record]:
        if not self._batches:
            return
        self._reduce()
        batches, table = self._batches, torch.cat(self._reduced).cpu()
        self._batches, self._reduced = [], []
        if self._width == 1 and not are_binary(table[table[:, 0] != self._ignore_label, 0]):
            self._is_regression = True
            return
        first = start = end = 0
        for last, batch in enumerate(batches, 1):
            end += batch.rows
            if (
                last == len(batches)
                or end - start >= _MOST_ROWS_A_RECORD
                or type(batches[last].ids) is not type(batch.ids)
            ):
                yield self._record(batches[first:last], table[start:end])
                first, start = last, end

    def _reduce(self) -> None:
        if self._waiting:
            logits = torch.cat([each.reshape(-1, self._width) for each, _ in self._waiting])
            labels = torch.cat([each.flatten() for _, each in self._waiting])
            self._reduced.append(_measure(logits, labels.to(logits.device, non_blocking=True)))
            self._waiting, self._waiting_logits = [], 0

    def _record(self, batches: list[_Batch], table: Tensor) -> Record:
        columns = ("labels", "margins", "probabilities", "errors", "controls", "rivals")
        record: Record = {
            "steps": encode([batch.step for batch in batches], double=True),
            "sizes": encode([batch.rows for batch in batches]),
            "classes": max(self._width, 2),
            **{name: encode(table[:, index]) for index, name in enumerate(columns)},
        }
        ids: list[int | str] = []
        for batch in batches:
            ids += batch.ids.tolist() if isinstance(batch.ids, Tensor) else batch.ids or []
        if not ids:
            return record
        numbers = [each for each in ids if isinstance(each, int) and abs(each) < 2**53]
        if len(numbers) == len(ids):
            record["ids"] = encode(numbers, double=max(map(abs, numbers)) >= 2**24)
        else:
            record["ids"] = [str(each) for each in ids]
        # Only first visits need their leading logits. Two ids in one slot just lose one of them.
        if self._seen is None:
            self._seen = torch.zeros(_SEEN_SLOTS, dtype=torch.bool, device="cpu")
        slots = torch.tensor([hash(each) % _SEEN_SLOTS for each in ids], device="cpu")
        first = (~self._seen[slots]).nonzero().flatten()
        self._seen[slots[table[:, 1].isfinite()]] = True
        record["first_rows"] = encode(first)
        record["leading_logits"] = encode(table[first, len(columns) :])
        return record


def _most_rows_without_ids(classes: int) -> int:
    """Without ids no example can be followed, and a sample of each batch is enough."""
    return max(8, min(32, (1 << 18) // classes))


def _copy(ids: Ids | None) -> Tensor | list[int] | list[str] | None:
    if ids is None or isinstance(ids, Tensor):
        return None if ids is None else ids.detach().flatten().clone()
    # NumPy's arrays give plain integers through `tolist`.
    return list(getattr(ids, "tolist", lambda: ids)())


def _measure(logits: Tensor, labels: Tensor) -> Tensor:
    """Columns: y, z_y - max other z, p_y, |p - onehot(y)|, control, rival, and leading logits.

    The control is the probability that a row gives to the label of the row before it. The rival is
    the likeliest other class.
    """
    logits = logits.float()
    if logits.shape[1] == 1:
        # A single logit z is the pair (0, z).
        logits = torch.cat([torch.zeros_like(logits), logits], 1)
    target = labels.long().clamp(0, logits.shape[1] - 1)[:, None]
    highest, rival = logits.scatter(1, target, -math.inf).max(1, keepdim=True)
    # 0 * z is NaN for NaN and infinity, which marks the whole row.
    margin = logits.gather(1, target) - highest + (0 * logits).sum(1, keepdim=True)
    softmax = logits.softmax(1)
    others = softmax.scatter(1, target, 0.0)
    error = (others.square().sum(1, keepdim=True) + others.sum(1, keepdim=True).square()).sqrt()
    is_class = target == labels[:, None]
    control = softmax.gather(1, target.roll(1, 0)).masked_fill(~is_class.roll(1, 0), math.nan)
    parts = [labels.float()[:, None], margin, softmax.gather(1, target), error, control]
    return torch.cat([*parts, rival.float(), logits[:, :_LEADING_LOGITS]], 1)
