"""cleanlab as its users run it, from files to a ranked CSV file.

Usage:
  cleanlab_runs.py probabilities TABLE LABEL PROBABILITIES OUT   a .npy, or probability_CLASS columns
  cleanlab_runs.py table TABLE LABEL OUT                         five folds of gradient boosting
  cleanlab_runs.py draw FOLDER                                   writes the speed benchmark's inputs
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray


def rank(
    table: pd.DataFrame, label: str, chances: NDArray[np.float64], out: str
) -> None:
    from cleanlab.filter import find_label_issues
    from cleanlab.rank import get_label_quality_scores

    labels = pd.factorize(table[label], sort=True)[0]
    found = table[["id", label]].assign(
        suggested_label=chances.argmax(1),
        # Its worker processes cost more than they save on two cores.
        flagged=find_label_issues(labels, chances, n_jobs=1),
        score=1 - get_label_quality_scores(labels, chances),
    )
    found.sort_values("score", ascending=False).to_csv(out, index=False)


def from_probabilities(path: str, label: str, source: str, out: str) -> None:
    chances = (
        np.load(source)
        if source.endswith(".npy")
        else pd.read_csv(source).filter(like="probability_").to_numpy()
    )
    rank(pd.read_csv(path), label, chances, out)


def from_table(path: str, label: str, out: str) -> None:
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.model_selection import cross_val_predict

    table = pd.read_csv(path)
    features = table.drop(columns=["id", label])
    model = HistGradientBoostingClassifier(random_state=0)
    chances = cross_val_predict(model, features, table[label], method="predict_proba")
    rank(table, label, chances, out)


def draw(folder: str) -> None:
    random, out = np.random.default_rng(0), Path(folder)

    def save(name: str, table: pd.DataFrame, truth: NDArray[np.int64]) -> None:
        is_flipped = random.random(len(truth)) < 0.1
        labels = (truth + is_flipped) % (truth.max() + 1)
        table.assign(label=labels).to_csv(out / name, index_label="id")

    truth = random.integers(10, size=1_000_000)
    weights = np.exp(2 * random.normal(size=(len(truth), 10)) + 6 * np.eye(10)[truth])
    np.save(out / "chances.npy", (weights / weights.sum(1)[:, None]).astype("float32"))
    save("million.csv", pd.DataFrame(index=range(len(truth))), truth)

    features = random.normal(size=(100_000, 50)).round(4)
    scores = np.tanh(features @ random.normal(size=(50, 8)) / 5) @ random.normal(
        size=(8, 3)
    )
    save("table.csv", pd.DataFrame(features).add_prefix("x"), scores.argmax(1))

    words = np.array(
        ["".join(random.choice(list("abcdefghijklmnop"), 6)) for _ in range(20_000)]
    )
    truth = random.integers(2, size=100_000)
    ranks = (random.zipf(1.2, (len(truth), 15)) * 2 + truth[:, None]) % len(words)
    save(
        "texts.csv",
        pd.DataFrame({"text": [" ".join(row) for row in words[ranks]]}),
        truth,
    )


if __name__ == "__main__":
    if sys.argv[1] == "draw":
        draw(*sys.argv[2:])
    elif sys.argv[1] == "table":
        from_table(*sys.argv[2:])
    else:
        from_probabilities(*sys.argv[2:])
