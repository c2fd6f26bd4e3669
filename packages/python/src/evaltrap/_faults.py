"""A fault in the recorder costs a measurement, never the run."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class RecorderWarning(UserWarning):
    """Part of the recording stopped. Training goes on."""


def warn(message: str) -> None:
    try:
        warnings.warn(f"evaltrap: {message}", RecorderWarning, stacklevel=2)
    except RecorderWarning as warning:
        # Warnings are errors in this process.
        print(warning, file=sys.stderr)


class Faults:
    """Runs the parts of the recorder, and switches off each one that raises."""

    def __init__(self, report: Callable[[str, str], None]) -> None:
        self._report = report
        self._failed: set[str] = set()
        self._is_paused = False

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Silences every hook, while the recorder runs passes of its own."""
        self._is_paused = True
        try:
            yield
        finally:
            self._is_paused = False

    def guard(
        self,
        part: str,
        work: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result | None:
        if self._is_paused or part in self._failed or "log" in self._failed:
            return None
        try:
            return work(*args, **kwargs)
        except Exception as error:  # noqa: BLE001
            cause = f"{type(error).__name__}: {error}"
            part = "log" if isinstance(error, OSError) else part
            if not self._failed:
                warn(f"stopped recording the {part} ({cause}). Training goes on.")
            self._failed.add(part)
            if part != "log":
                with suppress(OSError):
                    self._report(part, cause)
            return None
