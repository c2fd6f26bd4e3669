import { type Scenarios, valuesOf } from "./sample.ts";
import { FRAMINGS, type Framing, shortHash, type WordingsId } from "./wordings.ts";

// A batch's output gives back nothing of a prompt but its id, so the id holds all that scoring
// needs. It keeps to Anthropic's rule, the strictest: at most 64 letters, digits, _ and -.
// In `bt_0001-confident-3fa9c01b22de-v1-9c1d22aa07f3-f100` stand the scenario's id (only for
// people to read), the framing, the scenario's key, the wordings' version and hash, the
// condition's first letter and the number of scenarios.

type Condition = "formulas" | "examples";

/** What all the prompts of one set have in common. */
export interface Design {
  wordings: WordingsId;
  condition: Condition;
  scenarios: number;
}

export interface PromptId extends Design {
  key: string;
  framing: Framing;
}

const ID = /^\w*-([a-z]+)-([\da-f]{12})-v(\d+)-([\da-f]{12})-([fe])(\d+)$/;

/**
 * A hash of a row's id, its numbers and the formulas. Generated datasets all use the same ids, so
 * the id alone would let answers be scored against a truth that the model never saw.
 */
export function scenarioKey(scenarios: Scenarios, row: number): string {
  const { constants, surfaces } = scenarios.manifold.spec;
  const rule = [Object.entries(constants).sort(), Object.values(surfaces)];
  return shortHash([scenarios.ids.at(row), valuesOf(scenarios, row), rule]);
}

export function formatId(scenarioId: string, id: PromptId): string {
  const readable = scenarioId.replace(/\W/g, "_").slice(-12);
  const { framing, key, wordings, condition, scenarios } = id;
  return `${readable}-${framing}-${key}-v${wordings.version}-${wordings.hash}-${condition[0]}${scenarios}`;
}

export function parseId(id: string): PromptId | undefined {
  const [, name, key, version, hash, condition, scenarios] = ID.exec(id) ?? [];
  const framing = FRAMINGS.find((known) => known === name);
  if (!framing) return undefined;
  return {
    key,
    framing,
    wordings: { version: Number(version), hash },
    condition: condition === "f" ? "formulas" : "examples",
    scenarios: Number(scenarios),
  };
}
