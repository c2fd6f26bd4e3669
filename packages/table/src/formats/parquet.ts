import { InputError } from "@evaltrap/outcomes";
import {
  type ColumnChunk,
  type DecodedArray,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { addValue, type ColumnBuilder } from "../columns/builder.ts";
import { TextBuilder, type TextColumn } from "../columns/text.ts";
import { refuseTooMany } from "../limits.ts";
import { allBytes, type Source } from "../source.ts";
import type { Format } from "./format.ts";
import { converterFor, isDecimal, parsersFor } from "./parquet-values.ts";

const LARGE_FILE = 2 ** 22;

/** A column of the table: a leaf, a list or a map, with the structs that hold it. */
interface Field {
  structs: SchemaTree[];
  tree: SchemaTree;
}

export async function parquetFormat(source: Source): Promise<Format> {
  const file = allBytes(source).buffer;
  const reading = async <Result>(read: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await read();
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      const reason = cause instanceof Error ? cause.message : cause;
      const message = `${source.name} cannot be read as Parquet: ${reason}. Write it again.`;
      throw new InputError("bad-parquet", message, { cause });
    }
  };
  const metadata = await reading(() => parquetMetadata(file));
  const fields = await reading(() => fieldsOf(parquetSchema(metadata), []));
  // A row group has a chunk for each leaf of the schema, in order.
  const firstLeaves = [0];
  for (const [at, { tree }] of fields.entries()) {
    firstLeaves.push(
      firstLeaves[at] + elementsOf(tree).filter((element) => !element.num_children).length,
    );
  }
  const groups = metadata.row_groups.filter((group) => group.num_rows > 0);
  const rowCount = groups.reduce((total, group) => total + Number(group.num_rows), 0);
  refuseTooMany(source.name, rowCount, "rows");

  const codecs = source.size < LARGE_FILE ? compressors : await withFastZstd();

  /** The library's time for a column grows with the whole schema, so it is shown this column alone. */
  async function readField(
    field: Field,
    columns: ColumnChunk[],
    size: number,
    builder: ColumnBuilder,
  ): Promise<void> {
    const { structs, tree } = field;
    const { element } = tree;
    const own = isDecimal(element)
      ? [{ ...element, converted_type: undefined, logical_type: undefined }]
      : elementsOf(tree);
    const holders = [metadata.schema[0], ...structs.map((struct) => struct.element)];
    const chunks: DecodedArray[] = [];
    // A million ids as strings would keep the collector busy, so they wait as bytes.
    const pool =
      builder instanceof TextBuilder &&
      element.converted_type === "UTF8" &&
      element.repetition_type !== "REPEATED"
        ? new TextBuilder(size)
        : undefined;
    await parquetRead({
      file,
      metadata: {
        ...metadata,
        schema: [...holders.map((holder) => ({ ...holder, num_children: 1 })), ...own],
        num_rows: BigInt(size),
        row_groups: [{ columns, num_rows: BigInt(size), total_byte_size: 0n }],
      },
      compressors: codecs,
      utf8: !isDecimal(element),
      parsers: pool
        ? { stringFromBytes: (bytes) => bytes && pool.addBytes(bytes, 0, bytes.length) }
        : parsersFor(element),
      onChunk: ({ columnData }) => chunks.push(columnData),
    });
    const count = chunks.reduce((total, chunk) => total + chunk.length, 0);
    if (count !== size) throw new Error(`"${element.name}" has ${count} of ${size} rows`);
    const [keys, convert] = [tree.path.slice(1), converterFor(element)];
    const pooled = pool?.finish("");
    for (const chunk of chunks) {
      const cells = keys.reduce<ArrayLike<unknown>>(
        (parents, key) => Array.from(parents, (parent) => Object(parent)[key]),
        chunk,
      );
      if (pooled) addPooled(builder as TextBuilder, cells, pooled);
      else addCells(builder, cells, convert);
    }
  }

  return {
    titles: fields.map(({ tree }) => tree.path.join(".").trim()),
    unit: "row",
    expectedRows: rowCount,
    style: { mark: undefined },
    async scan(requests, places) {
      for (const group of groups) {
        const size = Number(group.num_rows);
        places.add(places.rowCount + 1, size);
        for (const [position, builder] of requests) {
          const columns = group.columns.slice(firstLeaves[position], firstLeaves[position + 1]);
          await reading(() => readField(fields[position], columns, size, builder));
        }
      }
      return [];
    },
  };
}

function addCells(
  builder: ColumnBuilder,
  cells: ArrayLike<unknown>,
  convert?: (cell: unknown) => unknown,
): void {
  if (cells instanceof Float64Array) for (const cell of cells) builder.addNumber(cell);
  else {
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      addValue(builder, convert && cell != null ? convert(cell) : cell);
    }
  }
}

function addPooled(
  builder: TextBuilder,
  places: ArrayLike<unknown>,
  { bytes, offsets }: TextColumn,
): void {
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    if (typeof place === "number") builder.addBytes(bytes, offsets[place], offsets[place + 1]);
    else builder.addText("");
  }
}

/** Zstandard in WebAssembly is five times as fast, and takes a moment to load. */
async function withFastZstd(): Promise<typeof compressors> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  const ZSTD = (input: Uint8Array, length: number): Uint8Array => decoder.decode(input, length);
  // A page's security policy may forbid it.
  return decoder.init().then(
    () => ({ ...compressors, ZSTD }),
    () => compressors,
  );
}

/** A struct's members become columns with dotted names, as a JSON object's do. */
function fieldsOf({ children }: SchemaTree, structs: SchemaTree[]): Field[] {
  return children.flatMap((tree) => {
    const { converted_type, logical_type, repetition_type } = tree.element;
    const isStruct =
      tree.children.length > 0 &&
      !converted_type &&
      !logical_type &&
      repetition_type !== "REPEATED";
    return isStruct ? fieldsOf(tree, [...structs, tree]) : [{ structs, tree }];
  });
}

function elementsOf({ element, children }: SchemaTree): SchemaTree["element"][] {
  return [element, ...children.flatMap(elementsOf)];
}
