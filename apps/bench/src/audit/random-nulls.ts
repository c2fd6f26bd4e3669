// Kinds of ledger drawn at random, so that the verdict meets nulls that nobody thought of. In each,
// metric and target follow the same effects of the controls, and their noises are independent.

import { createRandom, mean, type Random } from "@evaltrap/numerics";
import { pick } from "../instruments/tables.ts";
import type { SimulatedLedger } from "./simulate.ts";

type Row = Record<string, number>;
type Effect = (row: Row) => number;

interface Layout {
  name: string;
  rows(random: Random): Row[];
  controls: string[];
  /** Sets of columns whose every combination may have an effect of its own. */
  cells: string[][];
  isClustered?: boolean;
}

export interface RandomNull {
  family: string;
  description: string;
  draw(repeat: number): SimulatedLedger;
}

const DISTRIBUTIONS: Record<string, (random: Random) => number> = {
  normal: (random) => random.normal(),
  uniform: (random) => random.uniform(-1.7, 1.7),
  skewed: (random) => Math.exp(0.7 * random.normal()) - 1.3,
  "few levels": (random) => random.integer(4) - 1.5,
};

const SHAPES: Record<string, (a: number, b: number) => number> = {
  line: (a) => a,
  parabola: (a) => (a - 0.3) ** 2,
  step: (a) => 2 * Number(a > 0.2),
  saturation: (a) => Math.tanh(2 * a),
  wave: (a) => Math.sin(2 * a),
  product: (a, b) => a * b,
  ridge: (a, b) => Math.abs(a + b),
  // On a grid the verdict has a candidate term for the ridge. These three match none of its terms.
  cliff: (a, b) => Number(a - 0.8 * b > 0.4),
  valley: (a, b) => Math.tanh((a + 1.3 * b - 0.2) ** 2 / 4),
  peak: (a, b) => Math.exp(-((a - 0.4) ** 2 + b ** 2) / 3),
};

/** How a value is recorded. Its argument has a standard deviation near 1. */
const RECORDINGS: Record<string, (value: number) => number> = {
  plain: (value) => value,
  exponential: Math.exp,
  "as an accuracy": (value) => 0.5 + 0.45 / (1 + Math.exp(-1.5 * value)),
  rounded: (value) => Math.round(2 * value),
  "mostly 0": (value) => Math.max(0, value - 1.3),
  "0 or 1": (value) => Number(value > 0.5),
};

const NOISES: Record<string, (random: Random, effect: number) => number> = {
  normal: (random) => random.normal(),
  "heavy-tailed": (random) =>
    random.normal() / Math.hypot(random.normal(), random.normal(), random.normal()),
  uneven: (random, effect) => random.normal() * Math.exp(Math.tanh(effect) / 2),
};

const LAYOUTS: Record<string, (random: Random) => Layout> = {
  "grid with seeds": (random) => grid(random, pick(["seed", "fold", "seed_size"], random), false),
  "grid with no seed": (random) => grid(random, "c", false),
  "grid, clustered": (random) => grid(random, "seed", true),
  "random search"(random) {
    const controls = [..."abcde"].slice(0, 1 + random.integer(5));
    const draws = controls.map(() => pick(Object.values(DISTRIBUTIONS), random));
    const size = pick([40, 80, 150, 400], random);
    return {
      name: `${size} runs of ${controls.length} controls`,
      controls,
      cells: [],
      rows: (own) =>
        Array.from({ length: size }, () =>
          Object.fromEntries(controls.map((name, at) => [name, draws[at](own)])),
        ),
    };
  },
  "clusters whose controls vary"(random) {
    const [count, most] = [pick([20, 50, 120], random), pick([4, 12], random)];
    return {
      name: `${count} clusters of up to ${most}`,
      controls: ["a", "b"],
      cells: [],
      isClustered: true,
      rows: (own) =>
        Array.from({ length: count }, (_, cluster) => {
          const [a, centre] = [own.normal(), own.normal()];
          return Array.from({ length: 1 + own.integer(most) }, () => ({
            cluster,
            a,
            b: 0.7 * (centre + own.normal()),
          }));
        }).flat(),
    };
  },
};

function grid(random: Random, third: string, isClustered: boolean): Layout {
  const sizes = [3 + random.integer(4), 2 + random.integer(4), pick([3, 5, 8], random)].map(
    (size, at) => size + (isClustered && at < 2 ? 3 : 0),
  );
  const lost = pick([0, 0, 0.1], random);
  const [as, bs, cs] = sizes.map((size) =>
    Array.from({ length: size }, (_, level) => level - (size >> 1)),
  );
  return {
    name: `a × b × ${third}, ${sizes.join(" × ")}${lost ? ", a tenth lost" : ""}`,
    controls: ["a", "b", third],
    cells: isClustered ? [["a"], ["b"], [third]] : [["a"], ["b"], [third], ["a", "b"]],
    isClustered,
    rows: (own) =>
      as
        .flatMap((a) =>
          bs.flatMap((b) => cs.map((c) => ({ cluster: 100 * a + b, a, b, [third]: c }))),
        )
        .filter(() => own.uniform() >= lost),
  };
}

export function randomNull(seed: number, index: number): RandomNull {
  const random = createRandom(seed, "random-null", index);
  const family = Object.keys(LAYOUTS)[index % Object.keys(LAYOUTS).length];
  const layout = LAYOUTS[family](random);
  const { controls, isClustered } = layout;
  const shapes = Array.from({ length: 1 + random.integer(3) }, () => {
    const [first, second = first] = Array.from(
      random.permutation(controls.length),
      (at) => controls[at],
    );
    return { shape: pick(Object.keys(SHAPES), random), first, second };
  });
  const cells = layout.cells.filter(() => random.uniform() < 0.6);
  const recordings = [0, 1].map(() =>
    random.uniform() < 0.5 ? "plain" : pick(Object.keys(RECORDINGS), random),
  );
  const [noise, level] = [
    pick(["normal", ...Object.keys(NOISES)], random),
    pick([0.05, 0.15, 0.4, 1], random),
  ];
  const effects = [
    ...shapes.map(
      ({ shape, first, second }) =>
        `${shape}(${SHAPES[shape].length > 1 ? `${first}, ${second}` : first})`,
    ),
    ...cells.map((names) => `each ${names.join(" × ")}`),
  ];

  function draw(repeat: number): SimulatedLedger {
    const own = createRandom(seed, "random-null", index, repeat);
    const rows = layout.rows(own);
    const parts = [
      ...shapes.map(
        ({ shape, first, second }): Effect =>
          (row) =>
            SHAPES[shape](row[first], row[second]),
      ),
      ...cells.map((names) => effectOfEach(names, own)),
    ].map((effect) => standardised(rows.map(effect)));
    const weights = parts.map(() => own.normal());
    const shared = standardised(
      rows.map((_, row) => parts.reduce((total, part, at) => total + weights[at] * part[row], 0)),
    );
    const [target, metric] = recordings.map((recording) => {
      const ofCluster = isClustered ? effectOfEach(["cluster"], own) : () => 0;
      return shared.map((effect, row) =>
        RECORDINGS[recording](effect + level * (NOISES[noise](own, effect) + ofCluster(rows[row]))),
      );
    });
    const columns = Object.fromEntries(
      Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]),
    );
    return {
      columns: { ...columns, target, metric },
      options: {
        metrics: ["metric"],
        target: "target",
        controls,
        cluster: isClustered ? ["cluster"] : undefined,
      },
    };
  }
  return {
    family,
    description: `${layout.name}; ${effects.join(" + ")}; ${noise} noise of ${level}; recorded ${recordings.join(" and ")}`,
    draw,
  };
}

function effectOfEach(names: readonly string[], random: Random): Effect {
  const effects = new Map<string, number>();
  return (row) => {
    const key = names.map((name) => row[name]).join();
    if (!effects.has(key)) effects.set(key, random.normal());
    return effects.get(key) ?? 0;
  };
}

function standardised(values: number[]): number[] {
  const centre = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1;
  return values.map((value) => (value - centre) / deviation);
}
