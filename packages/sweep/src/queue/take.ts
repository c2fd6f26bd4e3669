import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "@evaltrap/files";
import { InputError } from "@evaltrap/outcomes";
import { WaitingError, Worker } from "bullmq";
import { describeEnvironment, type Environment } from "../environment.ts";
import { fingerprint, type Paths } from "../inputs.ts";
import { inputsOf, type Outcome } from "../job.ts";
import type { Pool } from "../process/pool.ts";
import { type Server, tidyUp, untilAborted } from "./server.ts";
import { download, fileKey, PREFIX, type QueuedJob, queueName, wantedInstead } from "./shared.ts";

export { connect } from "./server.ts";

const WATCH_MS = 500;

/** Training is in other processes, so this one renews its locks on time, and they can be short. */
const RECOVERY = {
  lockDuration: 10_000,
  stalledInterval: 2500,
  maxStalledCount: 5,
  runRetryDelay: 1000,
};

/** Returns how many runs it took to their end before `signal` stopped it. */
export async function takeJobs(
  server: Server,
  pool: Pool,
  environment: Environment,
  signal: AbortSignal = new AbortController().signal,
): Promise<number> {
  const { redis } = server;
  const store = temporaryFolder("evaltrap-worker-");
  const downloads = new Map<string, Promise<void>>();
  let [runs, active, isLeaving] = [0, 0, false];

  async function fetchInputs({ sweep, job }: QueuedJob): Promise<Paths> {
    const paths: Record<string, string> = {};
    for (const input of inputsOf(job)) {
      // No text from the queue becomes part of a path.
      const path = join(store.path, fingerprint(input.digest));
      if (!downloads.has(path)) downloads.set(path, download(redis, fileKey(sweep, input), path));
      await downloads.get(path)?.catch((error) => {
        downloads.delete(path);
        throw error;
      });
      paths[input.digest] = path;
    }
    return paths;
  }

  const worker = new Worker<QueuedJob, Outcome>(
    queueName(environment),
    async (queued, token) => {
      active++;
      try {
        const outcome = await pool.run(queued.data.job, await fetchInputs(queued.data));
        runs++;
        server.notify(`${queued.data.job.run_id}: ${outcome.status}`);
        return outcome;
      } catch (error) {
        if (!isLeaving && !signal.aborted) throw error;
        await queued.moveToWait(token);
        throw new WaitingError();
      } finally {
        active--;
      }
    },
    { connection: redis, prefix: PREFIX, concurrency: pool.size, ...RECOVERY },
  );
  // BullMQ tries again by itself. Only a refusal by the server needs someone to act.
  let lastRefusal = "";
  worker.on("error", (error) => {
    const refusal = server.explain(error);
    if (!(refusal instanceof InputError) || refusal.message === lastRefusal) return;
    lastRefusal = refusal.message;
    server.notify(lastRefusal);
  });

  async function watch(): Promise<never> {
    for (; ; await sleep(WATCH_MS, undefined, { signal })) {
      const wanted = await wantedInstead(redis, environment);
      if (wanted === null || active > 0) continue;
      const message = `The sweep on ${server.name} needs ${wanted}, and this worker has ${describeEnvironment(environment)}, so its hashes would differ. Install the same version, and choose the same backend.`;
      throw new InputError("worker-refused", message);
    }
  }

  server.notify(`Waiting for runs on ${server.name}, with ${describeEnvironment(environment)}.`);
  try {
    await untilAborted(watch(), signal);
  } catch (error) {
    if (!signal.aborted) throw server.explain(error);
  } finally {
    isLeaving = true;
    pool.close();
    await tidyUp(worker.close());
    store.remove();
  }
  return runs;
}
