import { createReadStream, createWriteStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip } from "node:zlib";
import { temporaryFolder } from "@evaltrap/files";
import { InputError } from "@evaltrap/outcomes";
import { OPENING } from "./log-reader.ts";

const HEAD_BYTES = 2 ** 16;
const MOST_COPIED_BYTES = 4 * 2 ** 30;

type SourceKind = "recorder" | "trainer-state" | "table";

export interface Source {
  kind: SourceKind;
  /** A plain file that can be read twice. */
  path: string;
  /** What messages call it. */
  name: string;
}

/** Runs `work` on a log. Standard input, a pipe and gzip are first copied to a temporary file. */
export async function withSource<Result>(
  path: string,
  work: (source: Source) => Promise<Result>,
): Promise<Result> {
  const name = path === "-" ? "standard input" : path;
  let folder: ReturnType<typeof temporaryFolder> | undefined;
  async function copy(
    file: string,
    input: NodeJS.ReadableStream,
    isGzip: boolean,
  ): Promise<string> {
    folder ??= temporaryFolder("evaltrap-log-");
    // A log that was cut while it was compressed is read up to the cut.
    const unzip = isGzip ? [createGunzip({ finishFlush: constants.Z_SYNC_FLUSH })] : [];
    const output = createWriteStream(join(folder.path, file));
    await pipeline([input, ...unzip, Duplex.from(limited(name)), output]).catch((cause) => {
      if (!String(cause?.code).startsWith("Z_")) throw cause;
      throw new InputError("bad-gzip", `${name} is damaged gzip. Compress it again.`, { cause });
    });
    return join(folder.path, file);
  }
  try {
    let file = path;
    if (path === "-") file = await copy("piped", process.stdin, false);
    else if (!(await isPlainFile(path))) file = await copy("piped", createReadStream(path), false);
    if ((await headOf(file)).startsWith("\x1f\x8b")) {
      file = await copy("unzipped", createReadStream(file), true);
    }
    return await work({ kind: await kindOf(file), path: file, name });
  } finally {
    folder?.remove();
  }
}

export async function isRecorderFile(path: string): Promise<boolean> {
  return path !== "-" && (await isPlainFile(path)) && (await kindOf(path)) === "recorder";
}

async function isPlainFile(path: string): Promise<boolean> {
  const stats = await stat(path).catch((cause) => {
    if (cause?.code !== "ENOENT") throw cause;
    throw new InputError("missing-file", `${path} does not exist. Check the path.`, { cause });
  });
  if (!stats.isDirectory()) return stats.isFile();
  throw new InputError(
    "not-a-file",
    `${path} is a folder. Name the recorder's log, metrics.csv or trainer_state.json in it.`,
  );
}

/** An empty file, or one cut within its opening, counts as the recorder's. */
async function kindOf(path: string): Promise<SourceKind> {
  const head = await headOf(path);
  if (OPENING.startsWith(head.slice(0, OPENING.length)) || head.includes(`\n${OPENING}`)) {
    return "recorder";
  }
  // Zero bytes are those of UTF-16.
  return /"log_history"\s*:/.test(head.replaceAll("\0", "")) ? "trainer-state" : "table";
}

async function headOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await file.close();
  }
}

function limited(name: string) {
  return async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > MOST_COPIED_BYTES) {
        const limit = "over 4 GiB, the limit for a pipe or gzip";
        throw new InputError("too-large", `${name} is ${limit}. Save it as a plain file.`);
      }
      yield chunk;
    }
  };
}
