import { indicesByKey, takeRows, type Variable } from "./variables.ts";

/** The variables of an audit. All of them have the same rows. */
export interface Study {
  metrics: Variable[];
  target: Variable;
  controls: Variable[];
  /** Rows that share a value are runs of one configuration. */
  cluster?: Variable;
}

export function mapStudy(study: Study, change: (variable: Variable) => Variable): Study {
  return {
    metrics: study.metrics.map(change),
    target: change(study.target),
    controls: study.controls.map(change),
    cluster: study.cluster && change(study.cluster),
  };
}

/**
 * One result per metric, each from that metric's complete rows. Metrics that are complete in the
 * same rows are analysed together, so that the work on target and controls is done once.
 */
export function perCompleteSample<Result>(
  study: Study,
  analyse: (sample: Study) => Result[],
): Result[] {
  const shared = [study.target, ...study.controls, ...(study.cluster ? [study.cluster] : [])];
  const usable = [...study.target.values.keys()].filter((row) =>
    shared.every(({ values }) => !Number.isNaN(values[row])),
  );
  const gaps = study.metrics.map(({ values }) =>
    usable.filter((row) => Number.isNaN(values[row])).join(),
  );
  const results = new Array<Result>(study.metrics.length);
  for (const places of indicesByKey(gaps).values()) {
    const metrics = places.map((place) => study.metrics[place]);
    const rows = usable.filter((row) => !Number.isNaN(metrics[0].values[row]));
    const sample = mapStudy({ ...study, metrics }, (variable) => takeRows(variable, rows));
    for (const [index, result] of analyse(sample).entries()) results[places[index]] = result;
  }
  return results;
}
