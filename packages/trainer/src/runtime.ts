import { toBinary } from "@bufbuild/protobuf";
import { InputError, type Warning } from "@evaltrap/outcomes";
import { type ModelProto, ModelProtoSchema } from "onnx-buf";
import type * as Ort from "onnxruntime-web";
import type { Elements, ElementType, Tensor } from "./graph/value.ts";
import type { Backend, TrainerOptions } from "./types.ts";

interface Session {
  /** Inputs and outputs are in the graph's order. */
  run(inputs: readonly Tensor[]): Promise<Tensor[]>;
  release(): Promise<void>;
}

export interface Runtime {
  backend: Backend;
  warnings: Warning[];
  open(model: ModelProto): Promise<Session>;
}

export async function loadRuntime({
  backend = "auto",
  threads = 1,
}: TrainerOptions): Promise<Runtime> {
  // Read once, when the library loads. Left unset, the runtime reports usage and stores a device id.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const warnings: Warning[] = [];
  if (backend !== "wasm") {
    try {
      const ort = (await import("onnxruntime-node")) as typeof Ort;
      const version = ort.env.versions.node as string;
      return { backend: { name: "native", version }, warnings, open: opener(ort, "cpu", threads) };
    } catch (cause) {
      const problem = whyNotNative(cause);
      if (backend === "native") {
        const message = `${problem} The wasm backend works everywhere.`;
        throw new InputError("backend-unavailable", message, { cause });
      }
      warnings.push({
        code: "wasm-fallback",
        message: `Using ONNX Runtime's WASM build, which is slower and gives other parameter hashes. ${problem}`,
      });
    }
  }
  const ort = await import("onnxruntime-web");
  ort.env.wasm.numThreads = threads;
  const version = ort.env.versions.web as string;
  return { backend: { name: "wasm", version }, warnings, open: opener(ort, "wasm", threads) };
}

/** Where onnxruntime-node has a build. Intel Macs have none. */
const NATIVE_PLATFORMS = ["darwin-arm64", "linux-arm64", "linux-x64", "win32-arm64", "win32-x64"];

function whyNotNative(cause: unknown): string {
  const platform = `${process.platform}-${process.arch}`;
  if (!NATIVE_PLATFORMS.includes(platform)) {
    return `There is no native build for ${platform}, so there is nothing to install. Ask for the wasm backend, and this notice goes.`;
  }
  const reason = String(cause).split("\n")[0];
  if (!/Cannot find package 'onnxruntime-node'/.test(`${cause} ${Object(cause).cause}`)) {
    return `onnxruntime-node is installed, but does not load on this system (${reason}).`;
  }
  return "npm left out onnxruntime-node, as it does when that package cannot download CUDA files, which evaltrap does not need. Repeat the npm install command that installed evaltrap, with --ignore-scripts, or for a git URL with ONNXRUNTIME_NODE_INSTALL=skip set.";
}

function opener(ort: typeof Ort, provider: string, threads: number): Runtime["open"] {
  return async (model) => {
    const session = await ort.InferenceSession.create(toBinary(ModelProtoSchema, model), {
      executionProviders: [provider],
      // Fusions depend on which outputs are exposed, so observing a step would change its bits.
      graphOptimizationLevel: "disabled",
      intraOpNumThreads: threads,
      // Failures arrive as exceptions; the runtime need not print them as well.
      logSeverityLevel: 4,
    });
    const { inputNames, outputNames } = session;
    return {
      async run(inputs) {
        const feeds = inputs.map(({ type, data, shape }, index) => [
          inputNames[index],
          new ort.Tensor(type, data, shape),
        ]);
        const results = await session.run(Object.fromEntries(feeds), { logSeverityLevel: 4 });
        return outputNames.map((name) => {
          const { type, dims, data } = results[name];
          return { type: type as ElementType, shape: dims, data: data as Elements };
        });
      },
      release: () => session.release(),
    };
  };
}
