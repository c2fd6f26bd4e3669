export { classNameOf, countClasses, readLabels } from "./classes.ts";
export { cellsLost, type Encoding, encodeRows, gapsFilled, widthOf } from "./encoding.ts";
export { encodingSchema } from "./encoding-schema.ts";
export { ROW_NUMBERS, type RowIds } from "./ids.ts";
export { bestClass, softmaxRows } from "./outputs.ts";
export { type PreparedTable, prepareTable } from "./prepare.ts";
export type { DataSettings } from "./settings.ts";
export { isNamedLikeId } from "./suspect-columns.ts";
export { checkTokenIds } from "./token-ids.ts";
