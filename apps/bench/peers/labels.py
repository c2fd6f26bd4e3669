"""Flips labels of real tables, and searches for them with cleanlab and plain AUM.

Usage: labels.py OUT FIRST_SEED REPEATS [TABLES]. Writes each flipped table to OUT, and prints the
flipped rows with each peer's suspicion of every row, as JSON. TABLES holds the public tables.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import torch
from cleanlab.filter import find_label_issues
from cleanlab.rank import get_label_quality_scores
from numpy.typing import NDArray
from sklearn import datasets
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

Labels = NDArray[np.int64]
Matrix = NDArray[np.float64]
Search = dict[str, list[float] | list[bool]]

# A label moves to any other class, or to the next one. The number is the share of the rows.
NOISES = (("any", 0.1), ("next", 0.2))
PUBLIC_LABELS = {
    "penguins": "species",
    "titanic": "Survived",
    "telco": "Churn",
    "mammography": "y",
    "sms": "label",
}


class Table(NamedTuple):
    name: str
    features: pd.DataFrame
    labels: Labels
    noises: tuple[tuple[str, float], ...] = NOISES
    is_public: bool = False


def bundled_tables() -> Iterator[Table]:
    def table(name: str, rows: Matrix, labels: Labels) -> Table:
        return Table(name, pd.DataFrame(rows).add_prefix("x"), labels)

    for name in ["iris", "wine", "breast_cancer", "digits"]:
        rows, labels = getattr(datasets, f"load_{name}")(return_X_y=True)
        yield table(name.replace("_", " "), rows, labels)
    pixels, digits = datasets.load_digits(return_X_y=True)
    yield table("digits, first 300", pixels[:300], digits[:300])
    yield table("digits, first 600, odd or even", pixels[:600], digits[:600] % 2)
    patients, progression = datasets.load_diabetes(return_X_y=True)
    is_high = progression > np.median(progression)
    yield table("diabetes, above the median", patients, is_high.astype(int))


def public_tables(folder: Path) -> Iterator[Table]:
    for name, label in PUBLIC_LABELS.items():
        frame = pd.read_csv(folder / f"{name}-train.csv", na_values=[" "])
        labels = pd.factorize(frame[label], sort=True)[0]
        # Only 2% of mammography is positive, so flipping 10% would swamp that class.
        share = 0.01 if name == "mammography" else 0.1
        features = frame.drop(columns=["id", label])
        yield Table(name, features, labels, (("any", share),), is_public=True)


def encode(features: pd.DataFrame) -> Matrix:
    numbers = list(features.select_dtypes("number"))
    categories = [column for column in features if column not in numbers]
    levels = OneHotEncoder(min_frequency=5, sparse_output=False)
    scaled = make_pipeline(SimpleImputer(add_indicator=True), StandardScaler())
    encoder = make_column_transformer((scaled, numbers), (levels, categories))
    matrix: Matrix = encoder.fit_transform(features)
    return matrix


def flip(labels: Labels, kind: str, share: float, seed: list[int]) -> Labels:
    random = np.random.default_rng(seed)
    classes = labels.max() + 1
    rows = random.choice(len(labels), round(share * len(labels)), replace=False)
    shift = 1 if kind == "next" else random.integers(1, classes, len(rows))
    noisy = labels.copy()
    noisy[rows] = (labels[rows] + shift) % classes
    return noisy


def cleanlab(model: object, features: object, labels: Labels, seed: int) -> Search:
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    chances = cross_val_predict(
        model, features, labels, cv=folds, method="predict_proba"
    )
    return {
        "suspicion": (-get_label_quality_scores(labels, chances)).tolist(),
        "flagged": find_label_issues(labels, chances, n_jobs=1).tolist(),
    }


def plain_aum(features: Matrix, labels: Labels, seed: int, epochs: int = 30) -> Search:
    torch.manual_seed(seed)
    inputs, targets = torch.tensor(features, dtype=torch.float32), torch.tensor(labels)
    model = torch.nn.Sequential(
        torch.nn.Linear(inputs.shape[1], 128),
        torch.nn.ReLU(),
        torch.nn.Linear(128, int(labels.max()) + 1),
    )
    optimizer = torch.optim.AdamW(model.parameters(), fused=True)
    aum = torch.zeros(len(labels))
    for _ in range(epochs):
        for rows in torch.randperm(len(labels)).split(32):
            logits, own = model(inputs[rows]), targets[rows, None]
            others = logits.detach().scatter(1, own, -torch.inf).max(1).values
            aum[rows] += (logits.detach().gather(1, own)[:, 0] - others) / epochs
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(logits, targets[rows]).backward()
            optimizer.step()
    return {"suspicion": (-aum).tolist(), "flagged": (aum < 0).tolist()}


def searches(features: pd.DataFrame, labels: Labels, seed: int) -> dict[str, object]:
    logistic = LogisticRegression(max_iter=1000)
    if "text" in features:
        words = make_pipeline(TfidfVectorizer(), logistic)
        found = cleanlab(words, features["text"], labels, seed)
        return {"cleanlab": {"logistic regression": found}, "aum": None}
    matrix = encode(features)
    models = {
        "logistic regression": logistic,
        "gradient boosting": HistGradientBoostingClassifier(
            early_stopping=True, random_state=seed
        ),
        "random forest": RandomForestClassifier(min_samples_leaf=3, random_state=seed),
    }
    return {
        "cleanlab": {
            name: cleanlab(model, matrix, labels, seed)
            for name, model in models.items()
        },
        "aum": plain_aum(matrix, labels, seed),
    }


def trials(out: Path, tables: list[Table], seeds: range) -> Iterator[dict[str, object]]:
    for index, table in enumerate(tables):
        for kind, share in (("none", 0.0), *table.noises):
            for seed in seeds if share else seeds[:1]:
                stream = [seed, index, round(100 * share)]
                labels = flip(table.labels, kind, share, stream)
                path = out / f"{index}-{kind}-{seed}.csv"
                table.features.assign(label=labels).to_csv(path, index=False)
                yield {
                    "table": table.name,
                    "is_public": table.is_public,
                    "noise": kind,
                    "share": share,
                    "seed": seed,
                    "path": str(path),
                    "flipped": (labels != table.labels).tolist(),
                    **searches(table.features, labels, seed),
                }


def main(out: str, first_seed: str, repeats: str, folder: str | None = None) -> None:
    tables = [*bundled_tables(), *(public_tables(Path(folder)) if folder else [])]
    seeds = range(int(first_seed), int(first_seed) + int(repeats))
    print(json.dumps(list(trials(Path(out), tables, seeds))))


if __name__ == "__main__":
    torch.set_num_threads(1)
    with threadpool_limits(1):
        main(*sys.argv[1:])
