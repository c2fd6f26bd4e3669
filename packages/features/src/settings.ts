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
  /**
   * `full` also reads free text and dates, clips extreme cells, leaves out a total row and refuses
   * a label of measurements. Absent means `basic`: numbers and categories as they stand.
   */
  encoding?: "basic" | "full";
  /** Take the label's numbers as classes, even if they look like measurements. */
  as_classes?: boolean;
  /** Hold out whole groups: the rows that share a value of this column, which is no feature. */
  validation_group?: string;
  /** Hold out the latest rows by this column of dates or numbers. */
  validation_time?: string;
}
