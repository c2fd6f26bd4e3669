export type { CategoryColumn } from "./columns/category.ts";
export type { NumberColumn } from "./columns/number.ts";
export { isMissingText } from "./columns/number-text.ts";
export type { TextColumn } from "./columns/text.ts";
export { parseTable, type TableOptions, tableOf } from "./open.ts";
export { indexRows, type RowIndex } from "./row-index.ts";
export type { Columns, Selection, Table } from "./table.ts";
export { type Cell, csvCell, csvChunks, escapeMarkdown, markdownTable, toCsv } from "./write.ts";
