export interface Progress {
  /** `detail` ends the line. */
  update(done: number, total: number, detail?: string): void;
  /** Erases the bar. */
  finish(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/**
 * A bar with the time left, on standard error and only when that is a terminal. It draws during
 * `update` itself: libraries that draw on a timer stay blank while a computation holds the thread.
 */
export function startProgress(label: string): Progress {
  const stream = process.stderr;
  if (!stream.isTTY) return { update() {}, finish() {} };
  let first: { time: number; done: number } | undefined;
  let lastDrawn = performance.now();
  const draw = (line: string): void => {
    stream.write(`\r${line.slice(0, (stream.columns || 80) - 1)}\x1b[K`);
  };
  return {
    update(done, total, detail) {
      const time = performance.now();
      // Resumed work starts part-way, so the rate counts from the first update.
      first ??= { time, done };
      if (time - lastDrawn < REDRAW_MS) return;
      lastDrawn = time;
      const filled = Math.round(BAR_WIDTH * Math.min(1, done / total));
      const secondsLeft = ((time - first.time) / (done - first.done) / 1000) * (total - done);
      const left = Number.isFinite(secondsLeft) ? `, ${duration(secondsLeft)} left` : "";
      const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
      draw(`${label} ${bar} ${done}/${total}${left}${detail ? `, ${detail}` : ""}`);
    },
    finish: () => draw(""),
  };
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
