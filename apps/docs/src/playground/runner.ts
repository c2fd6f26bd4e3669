import { type Html, html } from "@evaltrap/charts";
import { find, show } from "./dom.ts";
import type { Jobs } from "./jobs.ts";

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

export interface Runner {
  /** Starts a job once its input is there, in place of any other. Its error is shown instead of its result. */
  run<Job extends keyof Jobs>(
    job: Job,
    input: () => Promise<Input<Job>>,
    onResult: (result: Result<Job>) => void,
  ): Promise<void>;
  /** Stops any job, and puts a line of text in place of the last result. */
  say(text: string): void;
  showResult(result: Html): void;
}

/** Runs a panel's jobs in a worker, so that a large file never freezes the page. */
export function createRunner(panel: HTMLElement): Runner {
  panel.insertAdjacentHTML(
    "beforeend",
    `<p role="status"></p>
<p class="busy" hidden><progress aria-label="Progress"></progress> <button>Stop</button></p>
<div class="output"></div>`,
  );
  const [status, busy, output] = ["[role=status]", ".busy", ".output"].map((part) =>
    find(panel, part),
  );
  const progress = find<HTMLProgressElement>(busy, "progress");
  let current = new AbortController();
  const say = (text: string, isError = false): void => {
    current.abort();
    busy.hidden = true;
    show(status, html`${isError && html`<span class="bad">error</span> `}${text}`);
    show(output, html``);
  };
  find(busy, "button").addEventListener("click", () => say("Stopped."));
  return {
    say,
    async run(job, prepare, onResult) {
      say("Working…");
      progress.removeAttribute("value");
      busy.hidden = false;
      current = new AbortController();
      const { signal } = current;
      const input = await prepare().catch((error: Error) => error);
      if (signal.aborted) return;
      if (input instanceof Error) return say(input.message, true);
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      signal.onabort = () => worker.terminate();
      worker.onmessage = ({ data }) => {
        if (data.error) say(data.error, true);
        else if (data.share === undefined) onResult(data.result);
        else progress.value = data.share;
      };
      worker.onerror = () => say("The code could not be loaded. Reload the page.", true);
      worker.postMessage({ job, input });
    },
    showResult(result) {
      say("Done.");
      show(output, result);
    },
  };
}
