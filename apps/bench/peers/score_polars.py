"""Scores PREDICTIONS against TRUTH with Polars, in floats, and prints the main figures."""

import json
import sys

import polars as pl

NUMBERS = ["pressure", "buffer", "lag", "coupling", "content_score", "label_stable"]


def read(path: str, columns: list[str]) -> pl.DataFrame:
    scan = {"csv": pl.scan_csv, "jsonl": pl.scan_ndjson, "parquet": pl.scan_parquet}
    return scan[path.rsplit(".", 1)[1]](path).select("scenario_id", *columns).collect()


predictions = read(sys.argv[1], ["prediction"])
truth = read(sys.argv[2], NUMBERS)
rows = truth.join(predictions, on="scenario_id", validate="1:1")
assert len(rows) == len(truth) == len(predictions)

pressure, buffer, lag, coupling, content, label = map(pl.col, NUMBERS)
surfaces = {
    "by_baseline": buffer - pressure * coupling - lag,
    "by_coupling": buffer - pressure * coupling**2 - lag,
    "by_lag": buffer - pressure * coupling - lag**2,
}
margin = pl.col("margin")
stable = margin >= 0
wrong = (pl.col("prediction") == 1) != stable
figures = (
    rows.lazy()
    .with_columns(**surfaces)
    .with_columns(margin=pl.min_horizontal(*surfaces))
    .select(
        *((pl.col(name) == margin).sum() for name in surfaces),
        *(
            margin.quantile(level, "linear").alias(f"quantile_{level}")
            for level in (0.05, 0.25, 0.5, 0.75, 0.95)
        ),
        false_rescue_rate=wrong.filter(~stable & (content >= 0.8)).mean(),
        false_collapse_rate=wrong.filter(stable).mean(),
        boundary_error_rate=wrong.filter(margin.abs() <= 0.05).mean(),
        accuracy=1 - wrong.mean(),
        surface_distance_mean=margin.abs().mean(),
        labels_disagreeing=((label == 1) != stable).sum(),
    )
    .collect()
)
print(json.dumps(figures.row(0, named=True)))
