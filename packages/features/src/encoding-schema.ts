import * as z from "zod/mini";

/** Checks an `Encoding` that was read from a file. */
export function encodingSchema(): z.ZodMiniType {
  const [column, names] = [z.string(), z.array(z.string())];
  const scale = z.number().check(z.refine((value) => value !== 0));
  const token_ids = z.optional(z.object({ least: z.number(), most: z.number() }));
  const feature = z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("number"),
      column,
      fill: z.number(),
      center: z.number(),
      scale,
      token_ids,
      limits: z.optional(z.tuple([z.number(), z.number()])),
    }),
    z.object({ kind: z.literal("text"), column, width: z.int().check(z.gte(1)) }),
    z.object({
      kind: z.literal("date"),
      column,
      day_first: z.boolean(),
      center: z.number(),
      scale,
    }),
    z.object({ kind: z.literal("category"), column, levels: names }),
  ]);
  return z.object({ id: z.nullable(column), classes: names, features: z.array(feature) });
}
