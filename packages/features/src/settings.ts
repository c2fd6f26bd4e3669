/** How a table becomes examples. Runs that agree on these can share one `prepareData`. */
export interface DataSettings {
  /** The column to predict. */
  label: string;
  /** The column that names each row. With null, an id-like column is taken if there is one. */
  id: string | null;
  /** The feature columns, in this order. With null, all others that do not look like ids. */
  columns: readonly string[] | null;
  ignore: readonly string[];
  /** `standard` gives each numeric column mean 0 and deviation 1 on the training rows. */
  scaling: "standard" | "none";
  /** The share of each class that is held out. */
  validation_share: number;
  /** Chooses the held-out rows. It is apart from `seed`, so that runs are judged on the same rows. */
  split_seed: number;
}
