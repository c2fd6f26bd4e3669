import { InputError } from "@evaltrap/outcomes";
import { indexRows, parseTable, tableOf, toCsv } from "@evaltrap/table";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, numbersOf } from "./helpers.ts";

fc.configureGlobal({ seed: 3, numRuns: 300 });

const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength });
const cell = textOf([..."ab07 ,;\t|\"'=-@é\n"], 6).map((text) => text.trim());
const rows = fc.array(fc.tuple(cell.filter(Boolean), cell, cell), { minLength: 1, maxLength: 8 });
const HEADER = ["id", "a", "b"];

const dialect = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t"),
  lineEnds: fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1, maxLength: 2 }),
  quoteAll: fc.boolean(),
  above: fc.constantFrom([], ["Résultats"], ["Runs, final", ""]),
  hasIndex: fc.boolean(),
  encode: fc.constantFrom(
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => Buffer.from(text, "latin1"),
    (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  ),
});

test("a table written in any dialect reads back the same", async () => {
  await fc.assert(
    fc.asyncProperty(rows, dialect, async (body, { delimiter, lineEnds, quoteAll, ...form }) => {
      const write = (text: string) => {
        const guarded = text.replace(/^'*[=\-@]/, "'$&");
        const needsQuotes = quoteAll || /["\n]/.test(text) || text.includes(delimiter);
        return needsQuotes ? `"${guarded.replaceAll('"', '""')}"` : guarded;
      };
      const lines = [HEADER, ...body].map((cells, at) =>
        [...(form.hasIndex ? [`${at || ""}`] : []), ...cells].map(write).join(delimiter),
      );
      const text = [...form.above, ...lines].map(
        (line, at) => line + lineEnds[at % lineEnds.length],
      );
      expect(await cellsOf(form.encode(text.join("")), { expect: ["id"] })).toEqual([
        HEADER,
        ...body,
      ]);
    }),
  );
});

test("what we write, we read back", async () => {
  await fc.assert(
    fc.asyncProperty(rows, async (body) => {
      expect(await cellsOf(toCsv(HEADER, body))).toEqual([HEADER, ...body]);
    }),
  );
});

test("the path for plain lines agrees with Papa Parse", async () => {
  const messy = textOf([..."ab01 \"',=-.é\r\u00a0"], 3);
  const line = fc.tuple(
    fc.oneof(
      messy,
      messy.map((text) => `"${text}"`),
    ),
    messy,
  );
  const outcome = (text: string, dropped: number) =>
    cellsOf(text, { expect: ["id"] }).then(
      (cells) => cells.toSpliced(1, dropped),
      (error) => error.code,
    );
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 2 }), async (lines) => {
      const body = lines.map((cells) => `${cells}\n`).join("");
      // A quoted line end sends the whole block to Papa Parse.
      expect(await outcome(`id,x\n${body}`, 0)).toEqual(await outcome(`id,x\n"a\nb",\n${body}`, 1));
    }),
    { numRuns: 2000 },
  );
});

test("a decimal gives the very double that Number gives", async () => {
  const decimals = fc.array(fc.stringMatching(/^-?\d{1,10}(\.\d{1,10})?$/), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(decimals, async (texts) => {
      const file = `x;y\n${texts.map((text) => `${text};0.5\n`).join("")}`;
      expect(await numbersOf(file)).toEqual(texts.map(Number));
      expect(await numbersOf(file.replaceAll(".", ","))).toEqual(texts.map(Number));
    }),
  );
});

test.each(["\n", "\r\n", "\r"])("rows and lines hold across blocks, ending in %j", async (end) => {
  const note = (row: number) => (row > 20_000 && row < 30_000 ? "two\nlines" : "é".repeat(row % 5));
  const body = Array.from({ length: 45_000 }, (_, row) => [`r${row}`, row, note(row)]);
  const text = toCsv(["id", "x", "note"], body).replaceAll("\n", end);
  for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le")]) {
    const table = await parseTable(bytes);
    const columns = await table.read({ text: ["id", "note"], number: ["x"] });
    const isWrong = ([id, x, note]: unknown[], row: number) =>
      columns.text("id").at(row) !== id ||
      columns.number("x").values[row] !== x ||
      columns.text("note").at(row) !== note;
    expect([columns.rowCount, body.findIndex(isWrong)]).toEqual([45_000, -1]);
    expect(columns.locate(44_999)).toBe(`line ${45_001 + 9999}`);
  }
});

test("the index agrees with indexOf", async () => {
  const ids = fc.array(textOf([..."abé"], 6), { maxLength: 700, size: "max" });
  const column = async (id: string[]) => (await tableOf({ id }).read({ text: ["id"] })).text("id");
  await fc.assert(
    fc.asyncProperty(ids, ids, async (known, others) => {
      const index = indexRows(await column(known));
      expect(index.repeated).toEqual(
        [...known.keys()].filter((row) => known.indexOf(known[row]) < row),
      );
      expect([...index.find(await column(others))]).toEqual(others.map((id) => known.indexOf(id)));
    }),
    { numRuns: 30 },
  );
});

test("fuzz: damaged files give a result or an InputError", async () => {
  const samples = [
    'Title\n\nid;x;note\r\n007;0,5;"a;""b"""\r\né;NA;\'-1\r\n',
    "id,x\n1,0.5\n2,1e3\n",
    '{"id": "a", "x": {"y": NaN}}\n{"id": 12345678901234567890, "x": [1]}\n',
    '{"columns": ["id", "x"], "data": [["a", 1], ["b", 2]]}',
    '{"id": {"0": "a"}, "x": {"0": null}}',
    '[{"id": "a", "x": 1}, {"__proto__": 2}]',
  ];
  const piece = fc.oneof(
    textOf([..."\",;\t\r\n{}[]:\\'\0\xff\xfe", "null", "sep=", "\xef\xbb\xbf"], 3),
    fc.string({ unit: "binary-ascii", maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(70), fc.nat(8), piece), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, changes) => {
      const text = changes.reduce(
        (damaged, [at, cut, added]) => damaged.slice(0, at) + added + damaged.slice(at + cut),
        sample,
      );
      try {
        const table = await parseTable(Buffer.from(text, "latin1"));
        const { header } = table;
        const columns = await table.read({ text: header, number: header, inferred: header });
        for (const name of header) {
          expect(columns.text(name).length).toBe(columns.rowCount);
          expect(columns.number(name).values.length).toBe(columns.rowCount);
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 4000 },
  );
});
