import { InputError } from "@evaltrap/outcomes";
import { type Jobs, jobs } from "./jobs.ts";

addEventListener("message", async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  let reported = 0;
  const onProgress = (share: number): void => {
    if (share < reported + 0.001) return;
    reported = share;
    postMessage({ share });
  };
  try {
    postMessage({ result: await jobs[data.job](data.input, onProgress) });
  } catch (error) {
    postMessage({ error: error instanceof InputError ? error.message : `It failed: ${error}` });
  }
});
