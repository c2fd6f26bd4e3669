"""Draws or scores a million rows of ten classes: {draw,score} PREDICTIONS TRUTH."""

import json
import sys

import numpy as np
import pandas as pd

ROWS = 1_000_000
COLUMNS = [f"probability_{index}" for index in range(10)]


def draw(predictions: str, truth: str) -> None:
    random = np.random.default_rng(1)
    labels = random.integers(len(COLUMNS), size=ROWS)
    logits = random.normal(size=(ROWS, len(COLUMNS)))
    logits[np.arange(ROWS), labels] += 2
    weights = np.exp(logits)
    chances = pd.DataFrame(
        weights / weights.sum(axis=1, keepdims=True), columns=COLUMNS
    )
    chances.sample(frac=1, random_state=1).to_csv(
        predictions, index_label="id", float_format="%.6g"
    )
    pd.DataFrame({"label": labels}).to_csv(truth, index_label="id")


def score(predictions: str, truth: str) -> None:
    from sklearn import metrics

    rows = pd.read_csv(truth).merge(pd.read_csv(predictions), on="id", validate="1:1")
    labels, chances = rows["label"].to_numpy(), rows[COLUMNS].to_numpy()
    chances = chances / chances.sum(axis=1, keepdims=True)
    predicted = chances.argmax(axis=1)
    is_class = np.eye(len(COLUMNS), dtype=bool)[labels]
    figures = {
        "accuracy": metrics.accuracy_score(labels, predicted),
        "macro_f1": metrics.precision_recall_fscore_support(labels, predicted)[
            2
        ].mean(),
        "confusion": metrics.confusion_matrix(labels, predicted).tolist(),
        "log_loss": metrics.log_loss(labels, chances),
        "roc_auc": metrics.roc_auc_score(is_class, chances),
        "average_precision": metrics.average_precision_score(is_class, chances),
    }
    print(json.dumps(figures))


{"draw": draw, "score": score}[sys.argv[1]](*sys.argv[2:])
