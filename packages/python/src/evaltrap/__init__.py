"""Records a PyTorch run for `evaltrap diagnose`, without changing it."""

from ._faults import RecorderWarning
from ._live import TrainingStopped
from ._run import Options, Run, watch

__all__ = ["Options", "RecorderWarning", "Run", "TrainingStopped", "watch"]
