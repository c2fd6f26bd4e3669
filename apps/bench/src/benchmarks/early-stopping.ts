import { type TrainingResult, train } from "@evaltrap/experiments";
import { mean, quantiles } from "@evaltrap/numerics";
import { formatNumber, formatPercent } from "@evaltrap/outcomes";
import { type Benchmark, markdownTable } from "../benchmark.ts";
import { datasetOf, withRun } from "../instruments/runs.ts";
import { REAL_TABLES_CREDIT, realTables } from "../instruments/tables.ts";

// The defaults were tuned on other seeds and splits.
const FIRST_SEED = 100;
const [RUNS_A_TABLE, EPOCHS] = [8, 150];

/** The same run, trained to the end and with early stopping. */
interface Pair {
  losses: number[];
  stopped: TrainingResult;
}

/** How many epochs a rule trains, and the validation loss of the epoch that it keeps. */
type Rule = (pair: Pair) => { epochs: number; loss: number };

const patience =
  (allowed: number): Rule =>
  ({ losses }) => {
    let best = 0;
    for (const [epoch, loss] of losses.entries()) {
      if (loss < losses[best]) best = epoch;
      if (epoch - best >= allowed) return { epochs: epoch + 1, loss: losses[best] };
    }
    return { epochs: losses.length, loss: losses[best] };
  };

const RULES: Record<string, Rule> = {
  "`train` with early stopping": ({ stopped }) => ({
    epochs: stopped.epochs_trained,
    loss: stopped.metrics.validation_loss ?? NaN,
  }),
  "Patience 10": patience(10),
  "Patience 5": patience(5),
  "Patience 3": patience(3),
};

async function trainPairs(): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const dataset of realTables().map(datasetOf)) {
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS_A_TABLE; seed++) {
      const given = { seed, split_seed: seed, epochs: EPOCHS };
      const whole = await withRun(dataset, given, train);
      const stopped = await withRun(dataset, { ...given, early_stopping: true }, train);
      const losses = whole.result.history.map(({ validation_loss }) => validation_loss ?? Infinity);
      pairs.push({ losses, stopped: stopped.result });
    }
  }
  return pairs;
}

function describe(rule: Rule, pairs: Pair[]): string[] {
  const ends = pairs.map(rule);
  const epochs = mean(ends.map((end) => end.epochs));
  const costs = pairs.map(({ losses }, at) => ends[at].loss - Math.min(...losses));
  return [
    formatNumber(epochs, 1),
    formatPercent(1 - epochs / EPOCHS),
    ...[mean(costs), ...quantiles(costs, [0.5, 1])].map((cost) => formatNumber(cost, 4)),
  ];
}

export const benchmark: Benchmark = {
  title: "Early stopping beside plain patience",
  method: `\`train\` runs ${RUNS_A_TABLE} times on each of four real tables, with its defaults and a limit of ${EPOCHS} epochs, once with early stopping and once without. Plain patience replays the validation losses of the run without. A rule keeps the best epoch before it stops; its cost is that loss less the best of all ${EPOCHS}, in nats. The defaults were tuned on other seeds. ${REAL_TABLES_CREDIT}`,
  async run() {
    const pairs = await trainPairs();
    return markdownTable(
      ["Rule", "Mean epochs", "Steps saved", "Mean cost", "Median cost", "Worst cost"],
      Object.entries(RULES).map(([name, rule]) => [name, ...describe(rule, pairs)]),
    );
  },
};
