import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@evaltrap/outcomes";
import { Redis, type RedisOptions } from "ioredis";

const CONNECT_TIMEOUT_MS = 4000;
const RECONNECT_MS = 500;
const FAREWELL_MS = 2000;
const CLUSTER =
  "is a Redis Cluster, which the queue does not support. Use a single server, or turn cluster mode off.";

export interface Server {
  /** Its commands wait for as long as the server is away. */
  redis: Redis;
  /** The address without its user and password: the only form that is ever shown. */
  name: string;
  notify(message: string): void;
  /** A refusal by the server, such as a full memory, as an `InputError`; any other error as it is. */
  explain(error: unknown): unknown;
  close(): void;
}

/** The first connection must succeed within seconds. A later break is waited out. */
export async function connect(
  address: string,
  notify: (message: string) => void = () => {},
): Promise<Server> {
  const { name, options } = parseAddress(address);
  // An error of the client holds the command that failed, password and all, so none is passed on.
  const reasonOf = ({ message, code }: NodeJS.ErrnoException): string => {
    const reason = (message || String(code)).replace(/\.$/, "");
    return options.password ? reason.replaceAll(options.password, "***") : reason;
  };
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    disconnectTimeout: 0,
  });
  let timer: NodeJS.Timeout | undefined;
  const failure = await new Promise<Error | undefined>((resolve) => {
    timer = setTimeout(() => resolve(new Error("it does not answer")), CONNECT_TIMEOUT_MS);
    redis
      .on("error", resolve)
      .once("ready", () => redis.ping().then(() => resolve(undefined), resolve));
  });
  clearTimeout(timer);
  if (failure) {
    redis.disconnect();
    const wayOut = /NOAUTH|WRONGPASS/.test(failure.message)
      ? "Give the right password in the address, or in EVALTRAP_QUEUE_PASSWORD."
      : "Check the address, and that Redis is running there.";
    const message = `Cannot connect to ${name}: ${reasonOf(failure)}. ${wayOut}`;
    throw new InputError("queue-unreachable", message);
  }

  // Some services do not allow INFO, and are given the benefit of the doubt.
  const unfit = whyUnfit(await redis.info().catch(() => ""));
  if (unfit) {
    redis.disconnect();
    throw new InputError("queue-unsupported", `${name} ${unfit}`);
  }

  let isAway = false;
  redis.on("reconnecting", () => {
    if (!isAway) notify(`Lost the connection to ${name}. Waiting for it to come back.`);
    isAway = true;
  });
  redis.on("ready", () => {
    isAway = false;
    notify(`Connected to ${name} again.`);
  });
  return {
    redis,
    name,
    notify,
    explain: (error) =>
      error instanceof Error && error.name === "ReplyError"
        ? new InputError(
            "queue-error",
            `${name} refused a command: ${reasonOf(error)}.${/^(CROSSSLOT|MOVED)/.test(error.message) ? ` It ${CLUSTER}` : ""}`,
          )
        : error,
    close: () => redis.disconnect(),
  };
}

function whyUnfit(info: string): string | undefined {
  if (/^(cluster_enabled:1|redis_mode:cluster)/m.test(info)) return CLUSTER;
  const [, major, minor] = /^redis_version:(\d+)\.(\d+)/m.exec(info) ?? [];
  return Number(major) < 5
    ? `runs Redis ${major}.${minor}. The queue needs 5.0 or later.`
    : undefined;
}

/** A command to a server that is away never returns, so stopping cannot wait for it. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** Tidying up at the end must neither fail nor wait for a server that is away. */
export async function tidyUp(work: Promise<unknown>): Promise<void> {
  const finished = new AbortController();
  const patience = sleep(FAREWELL_MS, undefined, { signal: finished.signal });
  await Promise.race([work, patience]).catch(() => {});
  finished.abort();
}

function parseAddress(address: string): { name: string; options: RedisOptions } {
  try {
    const { protocol, host, hostname, port, username, password, pathname, search, hash } = new URL(
      address,
    );
    // With a bare / ? or # in a password, part of it would be read as the host.
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname + search + hash)) {
      const server = hostname.replace(/^\[|\]$/g, "");
      const options: RedisOptions = {
        host: server,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.EVALTRAP_QUEUE_PASSWORD,
        // Hosted services route by the server name, which must not be an IP address.
        tls: protocol === "rediss:" ? { servername: isIP(server) ? undefined : server } : undefined,
      };
      return { name: `${protocol}//${host}${pathname}`, options };
    }
  } catch {
    // The parser's error repeats the address.
  }
  throw new InputError(
    "bad-address",
    "The queue's address is not of the form redis://HOST[:PORT][/DATABASE], or rediss:// for TLS. USER:PASSWORD@ may stand before the host. In a password, write / ? # % as %2F %3F %23 %25.",
  );
}
