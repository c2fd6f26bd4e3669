"""Follows the optimizer's steps, and writes what the scheduled ones measure."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.optim import Optimizer
from torch.utils.hooks import RemovableHandle

from ._activations import Activations
from ._batches import describe_embeddings, describe_labels, describe_tensor
from ._examples import Examples, Ids
from ._faults import Faults
from ._gradients import Gradients
from ._log import Log, Record
from ._parameters import is_compiled, trainable, unwrap
from ._position import Position
from ._series import Series
from ._slices import measure_slices
from ._tensors import named_tensors

# If the optimizer stops stepping, batches are still written after this many.
_MOST_BATCHES_A_STEP = 1024


class Recorder:
    def __init__(
        self,
        model: nn.Module,
        optimizers: Sequence[Optimizer],
        every: int,
        at: Sequence[int],
        ignore_label: int,
    ) -> None:
        self.faults = Faults(lambda part, cause: self._write("fault", part=part, cause=cause))
        self._model, self._optimizers = unwrap(model), optimizers
        self._every, self._at, self._ignore_label = every, frozenset(at), ignore_label
        self._has_forward_hooks = not is_compiled(model)
        self._log: Log | None = None
        self._position = Position(self._model)
        self._series, self._examples = Series(), Examples(ignore_label)
        self._hooks: list[RemovableHandle] = []
        self._backward_hook: RemovableHandle | None = None
        self._gradients: Gradients | None = None
        self._activations: Activations | None = None
        self._head: tuple[nn.Linear, Tensor] | None = None
        self._tensors: Record | None = None
        self._first_step = self._step = self._inspected_step = self._sliced_step = 0
        self._batches_since_step = 0
        self._is_stepping = self._has_new_gradient = False

    def open(self, path: Path, step: int | None, world_size: int) -> bool:
        self._log = Log(path)
        self._first_step = self._step = self._position.first_step(self._log, self._optimizers, step)
        self._log.start(
            {
                "step": self._step,
                "model": type(self._model).__name__,
                "optimizer": ", ".join(type(each).__name__ for each in self._optimizers),
                "torch": torch.__version__,
                "world_size": world_size,
                "ignore_label": self._ignore_label,
            }
        )
        for optimizer in self._optimizers:
            self._hooks.append(optimizer.register_step_pre_hook(self._hook(self._before_step)))
        self._hooks.append(
            self._optimizers[-1].register_step_post_hook(self._hook(self._after_step))
        )
        self.faults.guard("gradients", self._attach)
        return True

    def batch(
        self,
        loss: Tensor | float | None,
        inputs: object,
        logits: object,
        labels: object,
        ids: Ids | None,
    ) -> None:
        # A batch belongs to the step that its gradient goes into.
        step = max(self._step + self._has_new_gradient, self._first_step + 1)
        guard = self.faults.guard
        logits = logits.detach() if isinstance(logits, Tensor) else None
        labels = labels.detach() if isinstance(labels, Tensor) else None
        if loss is not None:
            guard("loss", self._series.add, "loss", step, loss)
        guard("inputs", self._add_input_sums, step, inputs)
        if logits is not None and labels is not None:
            guard("examples", self._examples.add, step, logits, labels, ids)
        self._batches_since_step += 1
        if self._is_scheduled(step) and step != self._inspected_step:
            self._inspected_step = step
            guard("inputs", self._inspect, step, inputs, logits, labels)
            guard("embeddings", self._write_embeddings, step, labels)
            self._flush()
        elif self._batches_since_step % _MOST_BATCHES_A_STEP == 0:
            self._flush()

    def validation(self, loss: Tensor | float) -> None:
        self._series.add("validation_loss", max(self._step, 1), loss)

    def slices(self, loss: Callable[..., Tensor], batch: Sequence[object], count: int) -> None:
        step = self._step + 1
        if self._gradients is None or step == self._sliced_step:
            return
        self._sliced_step = step
        with self.faults.paused():
            slices = measure_slices(self._model, self._gradients.parameters, loss, batch, count)
        if slices.count > 1:
            self._write("slices", step=step, accumulated=False, **slices.record(1))

    def close(self) -> bool:
        """Returns whether the log got its last record."""
        self._detach()
        for hook in [*self._hooks, self._backward_hook]:
            if hook is not None:
                hook.remove()
        has_ended = self.faults.guard("log", self._end)
        if self._log is not None:
            self._log.close()
        return bool(has_ended)

    def _end(self) -> bool:
        self._flush()
        self._write("end", step=self._step)
        return True

    def _is_scheduled(self, step: int) -> bool:
        return step % self._every == 0 or step - self._first_step in self._at

    def _hook(self, work: Callable[[Optimizer], None]) -> Callable[..., None]:
        def hook(optimizer: Optimizer, *_: object) -> None:
            self.faults.guard("log", work, optimizer)

        # A compiled optimizer step must not trace the recorder.
        untraced: Callable[..., None] = torch.compiler.disable(hook)
        return untraced

    def _before_step(self, optimizer: Optimizer) -> None:
        self._is_stepping = True
        if self._gradients is not None:
            self.faults.guard("gradients", self._gradients.before_update, optimizer)

    def _after_step(self, optimizer: Optimizer) -> None:
        # An optimizer that calls its parent's `step` runs the hooks twice.
        if not self._is_stepping:
            return
        self._is_stepping = self._has_new_gradient = False
        self._step += 1
        self._batches_since_step = 0
        if self._is_scheduled(self._step):
            gradients, activations = self._gradients, self._activations
            self._detach()
            if gradients is not None:
                self.faults.guard("gradients", self._write_update, gradients, optimizer)
            # The forward pass of a skipped step may have overflowed too.
            if activations is not None and not (gradients and gradients.is_skipped):
                self.faults.guard("activations", self._write_activations, activations)
            self._flush()
        self.faults.guard("gradients", self._attach)

    def _attach(self) -> None:
        """Adds the hooks if the next step is scheduled. The other steps run without them."""
        if self._backward_hook is None:
            self._notice_backward(list(trainable(self._model, self._optimizers).values())[-1:])
        if not self._is_scheduled(self._step + 1):
            return
        if self._has_forward_hooks:
            self._activations = Activations(self._model, self.faults)
        take_rows = self._activations.take_rows if self._activations else lambda: None
        self._gradients = Gradients(
            trainable(self._model, self._optimizers), self.faults, take_rows
        )

    def _detach(self) -> None:
        if self._gradients is not None:
            self._gradients.remove_hooks()
        if self._activations is not None:
            self._activations.remove_hook()
        self._gradients = self._activations = None

    def _notice_backward(self, parameters: Sequence[Tensor]) -> None:
        """One hook on one parameter tells whether a backward pass followed the last step."""
        for parameter in parameters:
            if self._backward_hook is not None:
                self._backward_hook.remove()
            self._backward_hook = parameter.register_hook(
                lambda gradient: self.faults.guard("log", self._on_backward, gradient)
            )

    def _on_backward(self, _: Tensor) -> None:
        self._has_new_gradient = True

    def _write_update(self, gradients: Gradients, optimizer: Optimizer) -> None:
        gradients.after_update(optimizer)
        self._notice_backward([gradients.parameters[name] for name in gradients.reached][:1])
        tensors = gradients.tensors(self._optimizers)
        if tensors != self._tensors:
            self._tensors = tensors
            self._write("tensors", **tensors)
        rate = max(float(group.get("lr") or 0) for group in optimizer.param_groups)
        self._series.add("learning_rate", self._step, rate)
        self._write("update", step=self._step, **gradients.record())
        slices = gradients.slices
        if slices.count > 1 and not gradients.is_skipped and self._sliced_step != self._step:
            record = slices.record(slices.count / gradients.loss_scale)
            self._write("slices", step=self._step, accumulated=True, **record)

    def _write_activations(self, activations: Activations) -> None:
        # If the hook saw nothing, the model is compiled, and hooks would only recompile it.
        self._has_forward_hooks = activations.has_run
        self._head = activations.head if self._inspected_step != self._step else None
        if layers := activations.layers():
            self._write("activations", step=self._step, layers=layers)

    def _add_input_sums(self, step: int, inputs: object) -> None:
        """A sum is NaN or infinite if any of its terms is, and costs one pass."""
        for name, tensor in named_tensors(inputs, "inputs"):
            if tensor.is_floating_point():
                self._series.add("input_sum", step, tensor.sum(dtype=torch.float32), name)

    def _inspect(
        self, step: int, inputs: object, logits: Tensor | None, labels: Tensor | None
    ) -> None:
        if tensors := [describe_tensor(*each) for each in named_tensors(inputs, "inputs")]:
            summary = (
                None if labels is None else describe_labels(labels, logits, self._ignore_label)
            )
            self._write("batch", step=step, tensors=tensors, labels=summary)

    def _write_embeddings(self, step: int, labels: Tensor | None) -> None:
        is_before_update = step > self._step and self._activations is not None
        head = self._activations.head if self._activations and is_before_update else self._head
        self._head = None
        if head is None or labels is None:
            return
        if record := describe_embeddings(*head, labels, self._ignore_label):
            self._write("embeddings", step=step, **record)

    def _flush(self) -> None:
        for part, source in (("series", self._series), ("examples", self._examples)):
            self.faults.guard(part, self._write_all, part, source)
        if self._log is not None:
            self.faults.guard("position", self._position.write, self._log, self._step)

    def _write_all(self, kind: str, source: Series | Examples) -> None:
        for record in source.drain():
            self._write(kind, **record)

    def _write(self, kind: str, **record: object) -> None:
        if self._log is not None:
            self._log.write(kind, record)
