import type { Study } from "./samples.ts";
import { testMetrics } from "./test-metrics.ts";
import type { VerdictColumns } from "./verdict.ts";

/** The verdict once `control` has joined those before it. The first rung has no control. */
export interface Rung extends Pick<VerdictColumns, "verdict" | "adjusted_r" | "q"> {
  control: string | null;
}

/** For each metric, the verdict as the controls are added in their order. */
export function laddersOf(study: Study, rawPs: readonly (number | null)[]): Rung[][] {
  const steps = Array.from({ length: study.controls.length + 1 }, (_, count) =>
    testMetrics({ ...study, controls: study.controls.slice(0, count) }, rawPs),
  );
  return study.metrics.map((_, metric) =>
    steps.map((verdicts, count) => {
      const { verdict, adjusted_r, q } = verdicts[metric];
      return { control: study.controls[count - 1]?.name ?? null, verdict, adjusted_r, q };
    }),
  );
}
