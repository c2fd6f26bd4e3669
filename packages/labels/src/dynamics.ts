import {
  areaUnderMargin,
  createMonitor,
  dataMap,
  el2n,
  forgetting,
  type Monitor,
  type Region,
} from "@evaltrap/diagnostics";

/** The training dynamics of each example. NaN and null stand for one that was never seen. */
export interface Dynamics {
  aum: Float64Array;
  el2n: Float64Array;
  forgetting: Float64Array;
  /** The mean probability of its label, and that probability's standard deviation. */
  confidence: Float64Array;
  variability: Float64Array;
  region: (Region | null)[];
}

export function trackDynamics(examples: number): { monitor: Monitor; read(): Dynamics } {
  const options = { examples };
  const [margins, errors, forgotten] = [areaUnderMargin, el2n, forgetting].map((make) =>
    make(options),
  );
  const map = dataMap(options);
  return {
    monitor: createMonitor([margins, errors, forgotten, map]),
    read: () => ({
      aum: margins.scores(),
      el2n: errors.scores(),
      forgetting: forgotten.scores(),
      confidence: map.scores(),
      variability: map.variability(),
      region: map.regions(),
    }),
  };
}

export function noDynamics(examples: number): Dynamics {
  const none = new Float64Array(examples).fill(Number.NaN);
  return {
    aum: none,
    el2n: none,
    forgetting: none,
    confidence: none,
    variability: none,
    region: new Array(examples).fill(null),
  };
}
