import { readdirSync, readFileSync } from "node:fs";
import { indexRows, parseTable, tableOf } from "@evaltrap/table";
import { describe, expect, test } from "vitest";
import { cellsOf, numbersOf, refusal } from "./helpers.ts";

const fixtures = new URL("fixtures/", import.meta.url);
const CLEAN = [
  ["id", "x"],
  ["007", "1"],
  ["é", "2"],
];

describe("files as people save them", () => {
  test.each<[string, string | Uint8Array]>([
    ["no final line end", "id,x\n007,1\né,2"],
    ["mixed line ends", "id,x\r\n007,1\ré,2\n"],
    ["a title, padded by a spreadsheet", "My runs,\n,\nid,x\n007,1\n,\né,2\n"],
    ["a title with another delimiter", "Runs, final\n\nid;x\n007;1\né;2\n"],
    ["comments above", "# made by hand, today\nid,x\n007,1\né,2\n"],
    ["many empty lines above", `${"\n".repeat(250)}id,x\n007,1\né,2\n`],
    ["Excel's sep line", "sep=|\nid|x\n007|1\né|2\n"],
    ["padding", ' id , x \n 007 , "1"\n\u00a0é\t,2\n'],
    ["an unnamed index", ",id,x\n0,007,1\n1,é,2\n"],
    ["pandas' index, saved twice", "Unnamed: 0,id,x\n0,007,1\n1,é,2\n"],
    ["R's row names", '"id"\t"x"\n"1"\t"007"\t1\n"2"\t"é"\t2\n'],
    ["a delimiter after each row", "id,x\n007,1,\né,2,\n"],
    ["Excel's text formula", 'id,x\n="007",1\né,2\n'],
    ["a decomposed accent", "id,x\n007,1\ne\u0301,2\n"],
    ["a code fence", "```csv\nid,x\n007,1\né,2\n```\n"],
    ["UTF-16 without a mark", Buffer.from("id,x\n007,1\né,2\n", "utf16le")],
    ["big-endian UTF-16", Buffer.from("\ufeffid,x\n007,1\né,2\n", "utf16le").swap16()],
    ["JSON columns", '{"id": ["007", "é"], "x": [1, 2]}'],
    ["JSON in a wrapper", '{"n": 2, "rows": [{"id": "007", "x": 1}, {"x": 2.0, "id": "é"}]}'],
    ["JSON Lines with a comment", '// runs\n{"id": "007", "x": 1}\n\n{"id": "é", "x": "2"}'],
  ])("%s", async (_, content) => {
    expect(await cellsOf(content)).toEqual(CLEAN);
  });

  test.each(readdirSync(fixtures).filter((name) => name !== "types"))("%s", async (file) => {
    const table = await parseTable(readFileSync(new URL(file, fixtures)));
    const { text, number, category } = await table.read({
      text: ["id", "big"],
      number: ["loss"],
      category: ["done"],
    });
    expect([0, 1, 2].map(text("id").at)).toEqual(["007", "7", "é"]);
    expect([...number("loss").values]).toEqual([0.2, Number.NaN, -0.37]);
    expect([0, 1, 2].map(text("big").at)).toEqual(["9223372036854775807", "0", "-1"]);
    expect(category("done").levels).toEqual(["true", "false"]);
  });

  test("Windows-1252 keeps its euro sign, even beside lines in UTF-8", async () => {
    const bytes = Buffer.concat([Buffer.from("id,x\né,1\n"), Buffer.from('"\x80,",2\n', "latin1")]);
    expect((await cellsOf(bytes)).map(([id]) => id)).toEqual(["id", "é", "€,"]);
  });

  test("expected names find the header below notes of the same width", async () => {
    expect(await cellsOf("model,resnet\nid,x\n007,1\né,2\n", { expect: ["ID"] })).toEqual(CLEAN);
  });

  test("nested JSON gives dotted names, and Python's NaN is missing", async () => {
    const table = await parseTable('{"a": {"lr": NaN}, "n": "NaN x"}\n{"a": {"lr": 1}, "late": 2}');
    const { number, text } = await table.read({ number: ["a.lr", "late"], text: ["n"] });
    expect([...number("a.lr").values, ...number("late").values]).toEqual([NaN, 1, NaN, 2]);
    expect(text("n").at(0)).toBe("NaN x");
  });
});

describe("numbers", () => {
  test.each([
    ["x;y\n0,5;a\n1,234;a\n-1,5e-3;a\n1.234,5;a\n", [0.5, 1.234, -0.0015, 1234.5]],
    ["x;y\n1,234;a\n", [1.234]],
    ['x,y\n"0,5",a\n"1,234",a\n', [0.5, 1.234]],
    ['x,y\n0.5,a\n"1,234",a\n"1,234,567.5",a\n1 234,a\n', [0.5, 1234, 1234567.5, 1234]],
    ["x,y\n+1,a\n.5,a\n5.,a\n1E3,a\n−2,a\n'-3,a\n33.3%,a\n", [1, 0.5, 5, 1000, -2, -3, 0.333]],
    ["x,y\n,a\nNA,a\nnan,a\n-inf,a\n#N/A,a\n1e999,a\n-,a\n", Array(7).fill(Number.NaN)],
    ['x,y\n0.5,a\n"64,32",a\n0x10,a\n1.2.3,a\n.,a\n', [0.5, NaN, NaN, NaN, NaN]],
  ])("%j", async (text, values) => {
    expect(await numbersOf(text)).toEqual(values);
  });

  test.each(['x,y\n1,a\n"1,234",a\n', "x;y\n0,5;a\n1.234;a\n"])("%j is ambiguous", async (text) => {
    await expect(numbersOf(text)).rejects.toMatchObject(
      refusal("ambiguous-number", /line 3, column "x".*1234 or 1.234/),
    );
  });

  test("a stray word is reported with its line and does not retype the column", async () => {
    const table = await parseTable('m,norm\n8,"two\nlines"\n\nfailed,None\n9,\nNA,None\n');
    const { inferred, locate } = await table.read({ inferred: ["m", "norm"] });
    expect(inferred("m")).toMatchObject({
      values: Float64Array.of(8, NaN, 9, NaN),
      missingCount: 1,
      unreadable: [{ row: 1, text: "failed" }],
    });
    expect([0, 1, 2].map(locate)).toEqual(["line 2", "line 5", "line 6"]);
    expect(inferred("norm")).toMatchObject({
      levels: ["two\nlines", "None"],
      codes: Int32Array.of(0, 1, -1, 1),
    });
  });

  test("a column is judged on all its rows, however it begins", async () => {
    const table = await parseTable(`x,y\n${"failed,1\n".repeat(1500)}${"2,one\n".repeat(2000)}`);
    const { inferred } = await table.read({ inferred: ["x", "y"] });
    expect(inferred("x")).toMatchObject({ kind: "number", unreadableCount: 1500 });
    expect(inferred("y")).toMatchObject({ kind: "category", levels: ["1", "one"] });
  });

  test("words count as numbers in their own column only", async () => {
    const table = await parseTable("a,b\nYes,yes\nconstructor,1\n");
    const { number } = await table.read({ number: ["a", "b"], words: { a: { yes: 1 } } });
    expect([...number("a").values, ...number("b").values]).toEqual([1, NaN, NaN, 1]);
  });
});

describe("headers", () => {
  test("case, spaces and dashes do not matter, but an exact name wins", async () => {
    const table = await parseTable("# Scenario ID,Name,name\n1,2,3\n");
    expect(["scenario_id", "name", "Name", "other"].map(table.find)).toEqual([
      "# Scenario ID",
      "name",
      "Name",
      undefined,
    ]);
  });

  test("a name that stands twice is an error only when it is asked for", async () => {
    expect(await numbersOf("y,x,y\n1,2,3\n")).toEqual([2]);
    await expect(numbersOf("x,y,x\n1,2,3\n")).rejects.toMatchObject(
      refusal("repeated-column", /columns 1, 3/),
    );
  });

  test("a missing column gets a suggestion", async () => {
    await expect((await parseTable("loss,a\n1,2\n")).read({ text: ["los"] })).rejects.toMatchObject(
      refusal("missing-column", /no column "los". Did you mean "loss"/),
    );
  });
});

describe("what is refused", () => {
  const wide = Array.from({ length: 50_001 }, (_, at) => `c${at}`);
  test.each<[string, RegExp, string | Uint8Array]>([
    ["empty-table", /is empty/, "\ufeff\n \n"],
    ["workbook", /Save the sheet as CSV/, Buffer.from("PK\x03\x04....", "latin1")],
    ["bad-gzip", /gzip/, Uint8Array.of(0x1f, 0x8b, 8)],
    ["not-a-table", /web page/, "<!DOCTYPE html><html>"],
    ["not-a-table", /not text/, Uint8Array.of(0x89, 0x50, 0, 0, 0)],
    ["not-a-table", /row 1, has no column names/, "[1, 0, 1]"],
    ["ragged-table", /line 2, has "8".*decimal/, "id,x\na,0,8\nb,0,2\n"],
    ["bad-quotes", /line 3/, 'id,x\na,1\n"b,2\nc,3\n'],
    ["bad-quotes", /line 2/, 'id,x\n"a"b,1\n"c",2\n'],
    ["bad-json", /line 2/, '{"x": 1}\n{"x": '],
    [
      "bad-parquet",
      /Parquet/,
      readFileSync(new URL("polars-zstd.parquet", fixtures)).subarray(0, 200),
    ],
    ["too-large", /line.*4 MiB/, `id,x\n${"a".repeat(5e6)},1\n`],
    ["too-large", /opens on line 2/, `id,x\n"a,1\n${"b,2\n".repeat(12e5)}`],
    ["too-large", /50000 columns/, `${wide}\n`],
  ])("%s: %s", async (code, message, content) => {
    await expect(cellsOf(content)).rejects.toMatchObject(refusal(code, message));
  });

  test("a short row is read with a warning, and its last cells are empty, not 0", async () => {
    const columns = await (await parseTable("id,x\na,1\nb\n")).read({ number: ["x"] });
    expect([...columns.number("x").values]).toEqual([1, Number.NaN]);
    expect(columns.warnings).toEqual([refusal("short-rows", /line 3/)]);
  });
});

test("ids are matched as text", async () => {
  const { text } = await tableOf({
    ids: ["007", "7", "1e3", "NA", "7"],
    others: ["NA", 7, "1000", "007", "07"],
  }).read({ text: ["ids", "others"] });
  const index = indexRows(text("ids"));
  expect(index.repeated).toEqual([4]);
  expect([...index.find(text("others"))]).toEqual([3, 1, -1, 0, -1]);
});
