import * as z from "zod/mini";
import { probabilityOf } from "../answers/probability.ts";
import type { Reply } from "../answers/read.ts";
import { checked, lenient } from "../checked.ts";
import type { Entry } from "./json.ts";
import type { Exchange } from "./transcript.ts";

const sample = z.object({
  doc_id: z.number(),
  doc: z.object({
    id: lenient(z.string()),
    prompt: lenient(z.string()),
    choices: lenient(z.array(z.string())),
  }),
  filter: z.optional(z.string()),
  resps: z.array(z.unknown()),
  filtered_resps: z.optional(z.unknown()),
});

const generations = z.array(z.nullable(z.string()));
// The harness writes each log-likelihood as a string, beside whether the choice was greedy.
const logLikelihoods = z.array(z.tuple([z.union([z.string(), z.number()])], z.unknown()));

/** The samples that lm-evaluation-harness logs, of either kind of task. */
export function readLmEval(entries: readonly Entry[]): Exchange[] {
  const samples = entries.map(({ json, place }) => ({ ...checked(sample, json, place), place }));
  // Each filter has a line of its own for the same reply, which is no repeat.
  const ofOneFilter = samples.filter(({ filter }) => filter === samples[0].filter);
  return ofOneFilter.flatMap(
    ({ doc: { id = "", prompt, choices = [] }, resps, filtered_resps, place }) => {
      const texts = generations.safeParse(resps[0]).data;
      if (texts) return texts.map((text) => ({ id, prompt, reply: { text: text ?? "" } }));
      const scores = checked(logLikelihoods, filtered_resps, `${place}, filtered_resps`).map(
        ([score]) => Number(score),
      );
      return [{ id, prompt, reply: likelierChoice(choices, scores) }];
    },
  );
}

function likelierChoice(choices: readonly string[], scores: readonly number[]): Reply {
  const [stable, collapse] = ["stable", "collapse"].map(
    (choice) => scores[choices.indexOf(choice)],
  );
  // Taken relative to the likelier, since both may be too small for a double.
  const top = Math.max(stable, collapse);
  const relative = probabilityOf(Math.exp(stable - top), Math.exp(collapse - top));
  const probability = relative && { ...relative, coverage: relative.coverage * Math.exp(top) };
  // On a tie the harness takes the first choice.
  return { text: choices[scores.indexOf(Math.max(...scores))] ?? "", probability };
}
