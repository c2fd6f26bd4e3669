/** What an export passes on to whoever runs it. */
export interface ExportSettings {
  model?: string;
  maxTokens: number;
  temperature?: number;
}

/** A file's text, in pieces. */
export type Text = string | Iterable<string>;

export function* toJsonLines(values: readonly object[]): Generator<string> {
  const linesPerPiece = 500;
  for (let first = 0; first < values.length; first += linesPerPiece) {
    yield values
      .slice(first, first + linesPerPiece)
      .map((value) => `${JSON.stringify(value)}\n`)
      .join("");
  }
}
