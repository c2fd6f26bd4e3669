export { diagnose, follow } from "./diagnose.ts";
export { type ExampleDynamics, readExamples } from "./example-dynamics.ts";
export type { Diagnosis, LayerQuantity, Points } from "./judge/diagnosis.ts";
export { isRecorderFile } from "./read/source.ts";
