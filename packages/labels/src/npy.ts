import { InputError } from "@evaltrap/outcomes";

// NumPy's format is one line of text before the raw numbers, so checking it is most of reading it.

export interface Matrix {
  rows: number;
  columns: number;
  /** Row after row. */
  values: Float32Array | Float64Array;
}

/** Reads an array of floats with one or two axes. */
export function parseNpy(name: string, bytes: Uint8Array): Matrix {
  const refuse = (problem: string): InputError =>
    new InputError(
      "bad-npy",
      `${name} ${problem}. Save rows × classes with numpy.save(path, probabilities.astype("float32")).`,
    );
  if (String.fromCharCode(...bytes.subarray(0, 6)) !== "\x93NUMPY" || bytes.length < 12)
    throw refuse("is no .npy file");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = new TextDecoder().decode(bytes.subarray(10, Math.min(start, 2 ** 16)));
  const [, size] = /'descr': *'<f([48])'/.exec(header) ?? [];
  const shape = /'shape': *\((\d+), *(\d*)\)/.exec(header);
  if (!size) throw refuse("holds neither float32 nor float64");
  if (!shape) throw refuse("has neither one axis nor two");
  const [rows, columns] = [Number(shape[1]), Number(shape[2] || 1)];
  if (bytes.length !== start + rows * columns * Number(size))
    throw refuse("is cut short or damaged");
  const { buffer } = new Uint8Array(bytes.subarray(start));
  const stored = size === "4" ? new Float32Array(buffer) : new Float64Array(buffer);
  const values = /'fortran_order': *True/.test(header)
    ? stored.map((_, at) => stored[(at % columns) * rows + Math.floor(at / columns)])
    : stored;
  return { rows, columns, values };
}
