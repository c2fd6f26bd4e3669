import { InputError } from "@evaltrap/outcomes";
import { serialize } from "../graph/serialize.ts";
import { ANY_LENGTH, type Elements, type Tensor } from "../graph/value.ts";
import { tensorOutputs } from "../model/model.ts";
import { probe } from "../model/probe.ts";
import type { Runtime } from "../runtime.ts";
import {
  backwardGraph,
  inferenceGraph,
  type MaskedGraph,
  type Subject,
  trainingGraph,
  updateGraph,
} from "./graphs.ts";

type Purpose = "train" | "backward" | "trace" | "update" | "infer";

interface Program extends Pick<MaskedGraph, "masks"> {
  /** `steps` is the length of the axis that the graph leaves open. */
  run(inputs: readonly Elements[], steps?: number): Promise<Tensor[]>;
  release(): Promise<void>;
}

export interface Programs {
  get(purpose: Purpose, rows?: number): Promise<Program>;
  release(): Promise<void>;
}

/** An index that the model computes from its input can only be checked by running it. */
function explainLookup(cause: unknown): never {
  const [, index, last] = /out of data bounds, idx=(-?\d+) .*,(\d+)\]/.exec(String(cause)) ?? [];
  if (index === undefined) throw cause;
  const message = `The model looked up row ${index} of an embedding whose rows are 0 to ${last}. Check the token ids.`;
  throw new InputError("bad-token-id", message, { cause });
}

/** Compiles each graph when it is first needed, for that number of rows, and keeps its session. */
export function createPrograms(runtime: Runtime, subject: Subject): Programs {
  const compiled = new Map<string, Promise<Program>>();

  async function build(purpose: Purpose, rows: number): Promise<MaskedGraph> {
    if (purpose === "update") return updateGraph(subject);
    const { network } = subject;
    const plan = { ...subject, rows, sample: await probe(runtime, network, rows) };
    if (purpose === "train") return trainingGraph(plan);
    if (purpose === "infer") return inferenceGraph(plan);
    const activations = network.activations.map(({ name }) => name);
    const everything = network.nodes.flatMap(tensorOutputs);
    return backwardGraph(plan, purpose === "trace" ? everything : activations);
  }

  async function compile(purpose: Purpose, rows: number): Promise<Program> {
    const graph = await build(purpose, rows);
    const session = await runtime.open(serialize(graph));
    const feed = (data: Elements, index: number, steps: number): Tensor => {
      const { type, shape } = graph.inputs[index];
      return { type, data, shape: shape[0] === ANY_LENGTH ? shape.with(0, steps) : shape };
    };
    return {
      masks: graph.masks,
      run: (inputs, steps = 1) =>
        session.run(inputs.map((data, at) => feed(data, at, steps))).catch(explainLookup),
      release: session.release,
    };
  }

  return {
    get(purpose, rows = 0) {
      const key = `${purpose} ${rows}`;
      const program = compiled.get(key) ?? compile(purpose, rows);
      compiled.set(key, program);
      return program;
    },
    async release() {
      const programs = await Promise.allSettled(compiled.values());
      compiled.clear();
      for (const each of programs) if (each.status === "fulfilled") await each.value.release();
    },
  };
}
