"""Runs sliceline or deepchecks on pairs of files: slices.py PEER PREDICTIONS TRUTH ...

Prints, for each pair, the rows of the first slice that the peer reports, or null.
"""

import json
import os
import sys
import warnings

import numpy as np
import pandas as pd

# Otherwise deepchecks calls its maker's server when it is imported.
os.environ["DISABLE_DEEPCHECKS_ANONYMOUS_TELEMETRY"] = "True"
os.environ["DISABLE_LATEST_VERSION_CHECK"] = "True"


def with_sliceline(predictions: pd.DataFrame, truth: pd.DataFrame) -> list[int] | None:
    from sliceline import Slicefinder

    features = truth.drop(columns=["id", "label"])
    # It takes categories only. Fifths suit it best, as the planted ages are the top fifth.
    codes = np.column_stack(
        [
            pd.factorize(
                pd.qcut(column, 5, labels=False, duplicates="drop")
                if pd.api.types.is_numeric_dtype(column)
                else column
            )[0]
            + 2
            for _, column in features.items()
        ]
    )
    errors = (predictions["prediction"] != truth["label"]).to_numpy(dtype=float)
    finder = Slicefinder(alpha=0.95, k=1, max_l=3, min_sup=0.01, verbose=False)
    finder.fit(codes, errors)
    if len(finder.top_slices_) == 0:
        return None
    return np.flatnonzero(finder.transform(codes)[:, 0]).tolist()


def with_deepchecks(predictions: pd.DataFrame, truth: pd.DataFrame) -> list[int] | None:
    from deepchecks.core.errors import DeepchecksProcessError
    from deepchecks.tabular import Dataset
    from deepchecks.tabular.checks import WeakSegmentsPerformance

    table = truth.drop(columns="id")
    categories = [
        name for name in table if not pd.api.types.is_numeric_dtype(table[name])
    ]
    # By default it skips segments under 5% of the rows, as the planted one is half of the time.
    check = WeakSegmentsPerformance(segment_minimum_size_ratio=0.03)
    check.add_condition_segments_relative_performance_greater_than()
    try:
        result = check.run(
            Dataset(table, label="label", cat_features=categories),
            y_pred=predictions["prediction"].to_numpy(),
            y_proba=predictions.filter(like="probability_").to_numpy(),
            feature_importance=pd.Series(1.0, table.columns.drop("label"))
            / (table.shape[1] - 1),
            with_display=False,
        )
    except DeepchecksProcessError:
        # It raises this where it finds no segment at all.
        return None
    if result.passed_conditions():
        return None
    segments = result.value["weak_segments_list"]
    return [int(row) for row in segments.iloc[0]["Samples in Segment"]]


def main() -> None:
    warnings.simplefilter("ignore")
    find = {"sliceline": with_sliceline, "deepchecks": with_deepchecks}[sys.argv[1]]
    pairs = zip(sys.argv[2::2], sys.argv[3::2], strict=True)
    print(
        json.dumps([find(pd.read_csv(one), pd.read_csv(other)) for one, other in pairs])
    )


main()
