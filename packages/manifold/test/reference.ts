import { compileManifold, defaultSpec } from "@evaltrap/manifold";

export const columnsOf = (points: Record<string, number>[]) =>
  Object.fromEntries(
    Object.keys(points[0]).map((name) => [name, Float64Array.from(points, (point) => point[name])]),
  );

/** The default surfaces in other words, so that they go through the formula parser. */
export const defaultAsFormulas = (overrides = {}) =>
  compileManifold(
    {
      surfaces: Object.fromEntries(
        Object.entries(defaultSpec.surfaces).map(([name, formula]) => [name, `(${formula})`]),
      ),
    },
    overrides,
  );

/** The default manifold on whole hundredths, in integers: nothing here can round. */
export function judgeHundredths([p, b, l, c]: number[], k = 100, eps = 5) {
  const values = [
    b * 1e4 - p * c * 100 - k * l * 100,
    b * 1e4 - p * c * c - k * l * 100,
    b * 1e4 - p * c * 100 - k * l * l,
  ];
  const margin = Math.min(...values);
  return {
    margin: margin / 1e6,
    active: values.indexOf(margin),
    stable: Number(margin >= 0),
    near_boundary: Number(Math.abs(margin) <= eps * 1e4),
  };
}

export const fromHundredths = (rows: number[][]) =>
  columnsOf(
    rows.map(([p, b, l, c]) => ({
      pressure: p / 100,
      buffer: b / 100,
      lag: l / 100,
      coupling: c / 100,
    })),
  );
