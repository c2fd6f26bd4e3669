import { createRandom } from "@evaltrap/numerics";
import {
  type ClassifierComparison,
  type ClassScores,
  compareClassifiers,
  scoreClasses,
} from "@evaltrap/scorer";
import { drawModels, type Population } from "./models.ts";

// Every score has an interval for each figure, so any score gives their names.
const anyScore = scoreClasses({ classes: ["a", "b"], labels: [0, 1], predicted: [0, 1] });
type FigureName = keyof ClassScores["intervals"];
type ClassFigureName = keyof ClassScores["classes"][number]["intervals"];
export const FIGURES = Object.keys(anyScore.intervals) as FigureName[];
export const CLASS_FIGURES = Object.keys(anyScore.classes[0].intervals) as ClassFigureName[];

/** Shares of the samples, by figure. A sample counts only where the figure is defined. */
export interface Coverage {
  model: number[];
  /** For the last class, which is the rarest. */
  rarestClass: number[];
  /** Of the difference from a weaker model. */
  difference: number[];
  /** How often two equally good models have a p below 0.05, and how often the weaker one has. */
  falselySeparated: number[];
  separated: number[];
}

const POPULATION_ROWS = 200_000;
const STRENGTHS = { model: 1, equal: 1, weaker: 0.7 };

export async function measureCoverage(
  population: Population,
  rows: number,
  samples: number,
  seed: number,
): Promise<Coverage> {
  const compare = (count: number, sample: number): Promise<ClassifierComparison> => {
    const random = createRandom(seed, JSON.stringify(population), count, sample);
    const { truth, models } = drawModels(population, Object.values(STRENGTHS), count, random);
    const named = Object.keys(STRENGTHS).map((name, at) => [name, models[at]]);
    const cluster = population.clusterSize ? "cluster" : undefined;
    return compareClassifiers(Object.fromEntries(named), truth, {
      label: "label",
      byPosition: true,
      cluster,
    });
  };
  const exact = viewOf(await compare(POPULATION_ROWS, -1));
  const views: View[] = [];
  for (let sample = 0; sample < samples; sample++) views.push(viewOf(await compare(rows, sample)));

  const share = (outcome: (view: View) => boolean | undefined): number => {
    const outcomes = views.map(outcome).filter((each) => each !== undefined);
    return outcomes.filter(Boolean).length / outcomes.length;
  };
  const holds = (
    interval: readonly number[] | null | undefined,
    value: number | null | undefined,
  ): boolean | undefined =>
    interval && value != null ? interval[0] <= value && value <= interval[1] : undefined;
  return {
    model: FIGURES.map((name) =>
      share(({ model }) => holds(model.intervals[name], exact.model[name])),
    ),
    rarestClass: CLASS_FIGURES.map((name) =>
      share(({ model }) =>
        holds(model.classes.at(-1)?.intervals[name], exact.model.classes.at(-1)?.[name]),
      ),
    ),
    difference: FIGURES.map((name) =>
      share(({ against }) =>
        holds(against("weaker", name)?.interval, exact.against("weaker", name)?.difference),
      ),
    ),
    falselySeparated: FIGURES.map((name) =>
      share(({ against }) => against("equal", name)?.isSignificant),
    ),
    separated: FIGURES.map((name) =>
      share(({ against }) => against("weaker", name)?.isSignificant),
    ),
  };
}

interface View {
  model: ClassifierComparison["models"][number];
  /** The model minus another, whichever of them ranked first. */
  against(
    other: string,
    figure: FigureName,
  ): { difference: number; interval: number[]; isSignificant: boolean } | undefined;
}

function viewOf({ models, pairs }: ClassifierComparison): View {
  return {
    model: models.filter(({ name }) => name === "model")[0],
    against(other, figure) {
      const [pair] = pairs.filter(({ first, second }) =>
        [first, second].every((name) => name === "model" || name === other),
      );
      const test = pair[figure];
      if (!test) return undefined;
      const sign = pair.first === "model" ? 1 : -1;
      const interval = test.interval.map((end) => sign * end).sort((a, b) => a - b);
      return { difference: sign * test.difference, interval, isSignificant: test.p < 0.05 };
    },
  };
}
