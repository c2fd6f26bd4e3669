import { createRandom, type Random } from "@evaltrap/numerics";
import { InputError, quoted } from "@evaltrap/outcomes";
import type { Table } from "@evaltrap/table";
import { countClasses, type Labelling } from "./classes.ts";
import { dateOrderOf, daysByRow } from "./dates.ts";
import type { DataSettings } from "./settings.ts";

/** Splits the labelled rows by class, by group or by time. Both parts keep the table's order. */
export async function splitRows(
  table: Table,
  labelling: Labelling,
  settings: DataSettings,
): Promise<{ training: Int32Array; validation: Int32Array }> {
  const { validation_share: share, validation_group: group, validation_time: time } = settings;
  const { rows } = labelling;
  const random = createRandom(settings.split_seed, "validation rows");
  const column = group ?? time;
  const isHeldOut =
    column === undefined || share === 0
      ? byClass(labelling, share, random)
      : highest(
          await keysOf(table, column, rows, group === undefined ? null : random),
          rows,
          share,
        );
  const split = {
    training: rows.filter((row) => !isHeldOut[row]),
    validation: rows.filter((row) => isHeldOut[row]),
  };
  if (column === undefined || share === 0 || split.validation.length > 0) return split;
  const message = `${table.name}, column ${quoted(column)} has one value only, so it cannot set any rows apart.`;
  throw new InputError("bad-split", message);
}

/** Holds out `share` of each class, but never its last row. */
function byClass({ classes, labels, rows }: Labelling, share: number, random: Random): Uint8Array {
  const wanted = countClasses(labels, classes.length).map((count) =>
    Math.min(count - 1, Math.round(share * count)),
  );
  const isHeldOut = new Uint8Array(labels.length);
  for (const place of random.permutation(rows.length)) {
    const row = rows[place];
    if (wanted[labels[row]]-- > 0) isHeldOut[row] = 1;
  }
  return isHeldOut;
}

/** Holds out the rows with the highest keys, as near to `share` as is possible without parting equal keys. */
function highest(keys: Float64Array, rows: Int32Array, share: number): Uint8Array {
  const sorted = Float64Array.from(rows, (row) => keys[row]).sort();
  const miss = (at: number): number => Math.abs(at - (1 - share) * rows.length);
  let cut = Infinity;
  for (let at = 1; at < sorted.length; at++) {
    if (sorted[at] !== sorted[at - 1] && miss(at) < miss(cut)) cut = at;
  }
  return Uint8Array.from(keys, (key) => Number(key >= sorted[cut]));
}

/** Each row's time, or with `random` its group's place in a random order. */
async function keysOf(
  table: Table,
  name: string,
  rows: Int32Array,
  random: Random | null,
): Promise<Float64Array> {
  const read = await table.read(random ? { category: [name] } : { inferred: [name] });
  const column = random ? read.category(name) : read.inferred(name);
  let keys: Float64Array;
  if (column.kind === "number") keys = column.values;
  else if (random) {
    const order = random.permutation(column.levels.length);
    keys = Float64Array.from(column.codes, (code) => order[code] ?? Number.NaN);
  } else keys = daysByRow(column, dateOrderOf(column)?.isDayFirst ?? false);
  const lacking = rows.find((row) => Number.isNaN(keys[row]));
  if (lacking === undefined) return keys;
  const message = `${table.name}, ${read.locate(lacking)}, column ${quoted(column.name)} holds no ${random ? "group" : "date or number"}, so the row belongs to neither part. Fill it in, or remove the row.`;
  throw new InputError("bad-split", message);
}
