export {
  classNameOf,
  countClasses,
  FEWEST_CLASS_ROWS,
  readLabels,
  refuseMeasurements,
} from "./classes.ts";
export { encodeTable } from "./encode-table.ts";
export { type Encoding, widthOf } from "./encoding.ts";
export { encodingSchema } from "./encoding-schema.ts";
export { ROW_NUMBERS, type RowIds } from "./ids.ts";
export { bestClass, softmaxRows } from "./outputs.ts";
export { type PreparedTable, prepareTable } from "./prepare.ts";
export type { DataSettings } from "./settings.ts";
export { isNamedLikeId } from "./suspect-columns.ts";
