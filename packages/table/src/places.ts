import { refuseTooMany } from "./limits.ts";

/** Each row's line in its file. A line is stored only if it does not follow the previous row's. */
export class Places {
  rowCount = 0;
  private readonly file: string;
  private readonly columnsRead: number;
  private readonly unit: "line" | "row";
  private readonly rows: number[] = [];
  private readonly offsets: number[] = [];

  constructor(file: string, columnsRead: number, unit: "line" | "row") {
    this.file = file;
    this.columnsRead = columnsRead;
    this.unit = unit;
  }

  /** Records `count` rows on consecutive lines, the first on `line` (counted from 1). */
  add(line: number, count: number): void {
    if (this.offsets.at(-1) !== line - this.rowCount) {
      this.rows.push(this.rowCount);
      this.offsets.push(line - this.rowCount);
    }
    this.rowCount += count;
    refuseTooMany(this.file, this.rowCount, "rows");
    refuseTooMany(this.file, this.rowCount * this.columnsRead, "cells");
  }

  locate(row: number): string {
    return `${this.unit} ${row + this.offsets[this.rows.findLastIndex((first) => first <= row)]}`;
  }
}
