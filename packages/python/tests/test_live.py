"""Findings while training runs, from the built command."""

import os
import time

import pytest
import torch
from support import COMMAND, network, train, watching

import evaltrap


@pytest.fixture
def _command_on_path(tmp_path, monkeypatch):
    script = tmp_path / "evaltrap"
    script.write_text(f'#!/bin/sh\nexec node "{COMMAND}" "$@"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


def broken():
    model = network()
    model[0].weight.data[0, 0] = torch.nan
    return model, torch.optim.SGD(model.parameters(), 0.1)


@pytest.mark.usefixtures("_command_on_path")
def test_live_prints_findings_and_lets_training_finish(log, capfd):
    model, optimizer = broken()
    with watching(model, optimizer, log, live=True) as run:
        train(model, optimizer, run)
    assert "non-finite-loss" in capfd.readouterr().err


@pytest.mark.usefixtures("_command_on_path")
def test_stop_on_ends_training(log):
    model, optimizer = broken()
    with (
        pytest.raises(evaltrap.TrainingStopped),
        watching(model, optimizer, log, stop_on="error") as run,
    ):
        for _ in range(3000):
            train(model, optimizer, run, steps=1)
            time.sleep(0.1)


def test_without_the_command_the_run_is_still_recorded(log, monkeypatch):
    monkeypatch.setenv("PATH", "")
    model, optimizer = broken()
    with pytest.warns(evaltrap.RecorderWarning, match="PATH"):
        run = watching(model, optimizer, log, stop_on="error")
    train(model, optimizer, run)
    run.close()
    assert log.read_text().endswith('{"type":"end","step":6}\n')
