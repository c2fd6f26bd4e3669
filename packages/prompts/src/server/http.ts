import * as http from "node:http";
import * as https from "node:https";

// Node's own client, where `fetch` and the SDKs built on it give up on a reply after five minutes,
// which a local model that reasons can need. It follows no redirect, so a key cannot travel on.

export interface Response {
  status: number;
  headers: http.IncomingHttpHeaders;
  text: string;
}

/** 20 alternatives for each of 30,000 tokens fit in this. */
const MAX_BODY_MB = 64;

/** Posts JSON and reads the whole answer. `timeoutMs` covers the body too, however it trickles in. */
export async function postJson(
  url: URL,
  body: object,
  { key, timeoutMs, signal }: { key?: string; timeoutMs: number; signal: AbortSignal },
): Promise<Response> {
  const payload = JSON.stringify(body);
  const request = (url.protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "content-length": Buffer.byteLength(payload),
      accept: "application/json",
      "user-agent": "evaltrap",
      ...(key ? { authorization: `Bearer ${key}` } : {}),
    },
    signal,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(
        () => reject(new Error(`no whole reply within ${timeoutMs / 1000} s`)),
        timeoutMs,
      );
      request.on("error", reject);
      request.on("response", (response) => readResponse(response).then(resolve, reject));
      request.end(payload);
    });
  } catch (error) {
    request.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function readResponse(response: http.IncomingMessage): Promise<Response> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BODY_MB * 2 ** 20) throw new Error(`a reply of more than ${MAX_BODY_MB} MB`);
  }
  const { statusCode: status = 0, headers } = response;
  return { status, headers, text: Buffer.concat(chunks).toString() };
}

/** Where completions are asked for. A base that already ends so is taken as it is. */
export function completionsUrl(base: URL): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, "")}/chat/completions`;
  return url;
}

/** An address without its query, which may hold a key. Only this form is shown or stored. */
export function publicAddress({ origin, pathname }: URL): string {
  return origin + pathname;
}
