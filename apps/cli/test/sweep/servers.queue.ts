import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, test } from "vitest";
import { scratch } from "../harness.ts";
import { closedPort, startRedis } from "./redis.ts";
import { project, startSweep, startWorker, until } from "./support.ts";

test.concurrent("over TLS the server's name is sent, and its certificate checked", async () => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch(), name));
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  const redis = await startRedis();
  // As a hosted service does, this serves only a client that names it.
  const gateway = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (client) => {
    if (client.servername !== "localhost") return client.destroy();
    const server = connect(redis.port, "127.0.0.1");
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  const address = `rediss://localhost:${gateway.address().port}`;

  const untrusted = await startWorker(address).ended;
  expect([untrusted.status, untrusted.stderr]).toEqual([2, expect.stringContaining("certificate")]);
  const env = { NODE_EXTRA_CA_CERTS: cert };
  const worker = startWorker(address, { env });
  expect((await startSweep(project(), ["--queue", address], env).ended).status).toBe(0);
  worker.kill("SIGTERM");
  await worker.ended;
  gateway.close();
});

test.concurrent("a Redis Cluster is refused at once", async () => {
  const redis = await startRedis(
    "--cluster-enabled",
    "yes",
    "--cluster-port",
    `${await closedPort()}`,
  );
  const { status, stderr } = await startWorker(redis.address).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("is a Redis Cluster")]);
});

test.concurrent("a worker that is killed leaves no copy of the data", async () => {
  const [redis, TMPDIR] = [await startRedis(), scratch()];
  const sweep = startSweep(project(), ["--queue", redis.address]);
  const worker = startWorker(redis.address, { env: { TMPDIR, SPY_HANG: "1" } });
  await until(() => worker.seeds().includes(1));
  const copies = () => readdirSync(TMPDIR).filter((name) => name.startsWith("evaltrap-worker-"));
  expect(copies()).toHaveLength(1);
  worker.kill("SIGKILL");
  await until(() => copies().length === 0);
  sweep.kill("SIGKILL");
});
