"""Writes each CSV file again in another format: {jsonl,parquet} FILE ..."""

import sys

import polars as pl

write = {"jsonl": pl.DataFrame.write_ndjson, "parquet": pl.DataFrame.write_parquet}
for path in sys.argv[2:]:
    write[sys.argv[1]](pl.read_csv(path), path.removesuffix("csv") + sys.argv[1])
