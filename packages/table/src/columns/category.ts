import { InputError } from "@evaltrap/outcomes";
import { grown } from "../source.ts";
import { type CellBlock, type ColumnBuilder, cellText } from "./builder.ts";

/** Text cells as indices into their distinct values. */
export interface CategoryColumn {
  kind: "category";
  name: string;
  /** In order of first appearance. `None` and `NA` are levels like any other. */
  levels: string[];
  /** Each row's index in `levels`, or −1 for an empty cell. */
  codes: Int32Array;
}

// A Map holds no more than 2²⁴ entries.
const MAX_LEVELS = 10_000_000;

export class CategoryBuilder implements ColumnBuilder {
  private readonly codeOf = new Map<string, number>();
  private codes: Int32Array;
  private length = 0;

  constructor(expectedRows: number) {
    this.codes = new Int32Array(expectedRows);
  }

  addText(text: string): void {
    const code = text === "" ? -1 : (this.codeOf.get(text) ?? this.codeOfNew(text.normalize()));
    if (this.length === this.codes.length) this.codes = grown(this.codes, this.length + 1);
    this.codes[this.length++] = code;
  }

  addNumber(value: number, shown?: string): void {
    this.addText(shown ?? (Number.isNaN(value) ? "" : String(value)));
  }

  addBlock(block: CellBlock, column: number): void {
    const { stride, rowCount } = block;
    for (let cell = column; cell < rowCount * stride; cell += stride) {
      this.addText(cellText(block, cell));
    }
  }

  finish(name: string): CategoryColumn {
    const codes = this.codes.subarray(0, this.length);
    return { kind: "category", name, levels: [...this.codeOf.keys()], codes };
  }

  private codeOfNew(level: string): number {
    const code = this.codeOf.get(level) ?? this.codeOf.size;
    if (code === MAX_LEVELS) {
      const message = `A column has more than ${MAX_LEVELS} different texts. Leave it out.`;
      throw new InputError("too-large", message);
    }
    // A copy, because a slice would keep the whole text that it was cut from in memory.
    this.codeOf.set(JSON.parse(JSON.stringify(level)), code);
    return code;
  }
}
