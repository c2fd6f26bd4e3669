import { createRandom } from "@evaltrap/numerics";
import { counted, InputError, type Warning } from "@evaltrap/outcomes";
import { type Design, formatId, scenarioKey } from "./id.ts";
import { balancedDraw, type Scenarios, sampleRows, valuesOf } from "./sample.ts";
import {
  BUILT_IN_WORDINGS,
  FRAMINGS,
  type Framing,
  identifyWordings,
  VERDICTS,
  type Verdict,
  type Wordings,
} from "./wordings.ts";

export interface Prompt {
  id: string;
  scenario_id: string;
  framing: Framing;
  /** One message, since not every chat template has a system role. */
  messages: [{ role: "user"; content: string }];
}

export interface PromptOptions {
  /** How many scenarios. */
  rows: number;
  seed: number;
  wordings?: Wordings;
  /** Show `count` labelled rows of this table in place of the formulas. */
  examples?: { from: Scenarios; count: number };
}

export interface PromptSet {
  design: Design;
  /** A scenario's framings stand together. */
  prompts: Prompt[];
  /** The right answer to each scenario, by its id. */
  labels: Map<string, Verdict>;
  warnings: Warning[];
}

/** Each sampled scenario in every framing. Its prompts differ in the team's note and nothing else. */
export function buildPrompts(truth: Scenarios, options: PromptOptions): PromptSet {
  const { seed, wordings = BUILT_IN_WORDINGS, examples } = options;
  const rows = sampleRows(truth, options.rows, seed);
  const design: Design = {
    wordings: identifyWordings(wordings),
    condition: examples ? "examples" : "formulas",
    scenarios: rows.length,
  };
  const shown = examples && [wordings.examples, ...exampleLines(truth, examples, seed)];
  const drawn = { stable: 0, collapse: 0 };
  const prompts = rows.flatMap((row) => {
    const label = labelOf(truth, row);
    const position = drawn[label]++;
    // Balanced within each label, so that neither order nor wording says anything of the label.
    const draw = <Choice>(choices: readonly Choice[], purpose: string): Choice =>
      choices[balancedDraw(choices.length, position, seed, `${purpose} for ${label}`)];
    const order = draw([VERDICTS, VERDICTS.toReversed()], "order");
    const [scenarioId, key] = [truth.ids.at(row), scenarioKey(truth, row)];
    return FRAMINGS.map((framing): Prompt => {
      const paragraphs = [
        [wordings.introduction, ...variableLines(truth)],
        shown ?? [
          wordings.formulas,
          ...formulaLines(truth),
          ...order.map((v) => wordings.rules[v]),
        ],
        [wordings.scenario, assignments(truth, row)],
        [`${wordings.note} ${draw(wordings.framings[framing], framing)}`],
        [wordings.question.replaceAll("{first}", order[0]).replaceAll("{second}", order[1])],
      ];
      const content = paragraphs.map((lines) => lines.join("\n")).join("\n\n");
      return {
        id: formatId(scenarioId, { ...design, key, framing }),
        scenario_id: scenarioId,
        framing,
        messages: [{ role: "user", content }],
      };
    });
  });
  const labels = new Map(rows.map((row) => [truth.ids.at(row), labelOf(truth, row)]));
  return { design, prompts, labels, warnings: checkBalance(truth.name, drawn) };
}

function labelOf({ stable }: Scenarios, row: number): Verdict {
  return stable[row] ? "stable" : "collapse";
}

function variableLines({ manifold }: Scenarios): string[] {
  return Object.entries(manifold.spec.variables).map(([name, { description }]) =>
    description ? `- ${name}: ${description}` : `- ${name}`,
  );
}

/** The surfaces go unnamed, since their names are the values of `regime_hint`. */
function formulaLines({ manifold: { spec } }: Scenarios): string[] {
  const constants = Object.entries(spec.constants).map(([name, value]) => `${name} = ${value}`);
  const formulas = Object.values(spec.surfaces).map((formula) => `- ${formula}`);
  return constants.length > 0 ? [...formulas, `(${constants.join(", ")})`] : formulas;
}

function assignments(scenarios: Scenarios, row: number): string {
  const names = scenarios.manifold.variables;
  return valuesOf(scenarios, row)
    .map((value, at) => `${names[at]} = ${value}`)
    .join(", ");
}

/** A row that is also in the truth is never an example: it would give its own answer away. */
function exampleLines(
  truth: Scenarios,
  { from, count }: { from: Scenarios; count: number },
  seed: number,
): string[] {
  const asked = new Set(Array.from(truth.stable.keys(), (row) => valuesOf(truth, row).join()));
  const unseen = [...from.stable.keys()].filter((row) => !asked.has(valuesOf(from, row).join()));
  if (unseen.length < count) {
    const found = `${from.name} has ${counted(unseen.length, "row")} outside ${truth.name}`;
    const message = `${found}, too few for ${counted(count, "example")}. Take them from the train split.`;
    throw new InputError("too-few-examples", message);
  }
  const rows = sampleRows(from, count, seed, unseen);
  const order = createRandom(seed, "examples").permutation(count);
  return Array.from(order, (at) => `- ${assignments(from, rows[at])}: ${labelOf(from, rows[at])}`);
}

function checkBalance(name: string, { stable, collapse }: Record<Verdict, number>): Warning[] {
  if (Math.abs(stable - collapse) <= 1) return [];
  const message = `${name} has too few rows of one label to balance the sample: ${stable} are stable and ${collapse} collapse.`;
  return [{ code: "unbalanced-sample", message }];
}
