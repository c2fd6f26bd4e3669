import * as z from "zod/mini";

/** Checks an `Encoding` that was read from a file. */
export function encodingSchema(): z.ZodMiniType {
  const [column, names] = [z.string(), z.array(z.string())];
  const scale = z.number().check(z.refine((value) => value !== 0));
  const feature = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("number"), column, fill: z.number(), center: z.number(), scale }),
    z.object({ kind: z.literal("category"), column, levels: names }),
  ]);
  return z.object({ id: z.nullable(column), classes: names, features: z.array(feature) });
}
