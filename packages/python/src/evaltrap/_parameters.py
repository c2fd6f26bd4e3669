"""The model and its parameters, behind whatever wraps them."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn.parallel import DataParallel, DistributedDataParallel
from torch.optim import Optimizer

_WRAPPERS = ("_orig_mod", "_checkpoint_wrapped_module")


def unwrap(model: nn.Module) -> nn.Module:
    """The model inside `torch.compile` and the data-parallel wrappers."""
    if isinstance(model, DataParallel | DistributedDataParallel):
        return unwrap(model.module)
    inner = model._modules.get("_orig_mod")
    return model if inner is None else unwrap(inner)


def is_compiled(model: nn.Module) -> bool:
    return any(
        "_orig_mod" in module._modules or getattr(module, "_compiled_call_impl", None)
        for module in model.modules()
    )


def plain_name(name: str) -> str:
    return ".".join(part for part in name.split(".") if part not in _WRAPPERS)


def is_whole(parameter: Tensor) -> bool:
    """False for a lazy parameter, and for a shard, which one process cannot read alone."""
    marks = ("_local_tensor", "_fsdp_flattened", "_is_flat_param", "ds_id")
    if nn.parameter.is_lazy(parameter) or any(hasattr(parameter, mark) for mark in marks):
        return False
    return parameter.numel() > 0


def optimized(optimizers: Sequence[Optimizer]) -> list[Tensor]:
    groups = [group for optimizer in optimizers for group in optimizer.param_groups]
    return [parameter for group in groups for parameter in group["params"]]


def trainable(model: nn.Module, optimizers: Sequence[Optimizer]) -> dict[str, Tensor]:
    """Each parameter that takes a gradient, once. Those outside the model are numbered."""
    names: dict[Tensor, str] = {each: plain_name(name) for name, each in model.named_parameters()}
    for index, parameter in enumerate(optimized(optimizers)):
        names.setdefault(parameter, f"optimizer.{index}")
    return {name: each for each, name in names.items() if each.requires_grad and is_whole(each)}
