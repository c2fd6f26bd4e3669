/** The dot products of every pair of `count` vectors laid end to end, as a lower triangle. */
export function gramMatrix(vectors: Float64Array, count: number): Float64Array {
  const gram = new Float64Array(count * count);
  for (let row = 0; row < count; row += 3) {
    for (let column = 0; column <= row; column += 3) fillTile(gram, vectors, count, row, column);
  }
  return gram;
}

/** Fills a 3 × 3 tile, which takes six loads for nine products. At an edge, a vector is repeated. */
function fillTile(
  gram: Float64Array,
  vectors: Float64Array,
  count: number,
  row0: number,
  column0: number,
): void {
  const length = (vectors.length / count) | 0;
  const row1 = Math.min(row0 + 1, count - 1);
  const row2 = Math.min(row0 + 2, count - 1);
  const column1 = Math.min(column0 + 1, count - 1);
  const column2 = Math.min(column0 + 2, count - 1);
  const rowStart0 = Math.imul(row0, length);
  const rowStart1 = Math.imul(row1, length);
  const rowStart2 = Math.imul(row2, length);
  const columnStart0 = Math.imul(column0, length);
  const columnStart1 = Math.imul(column1, length);
  const columnStart2 = Math.imul(column2, length);
  let sum00 = 0;
  let sum01 = 0;
  let sum02 = 0;
  let sum10 = 0;
  let sum11 = 0;
  let sum12 = 0;
  let sum20 = 0;
  let sum21 = 0;
  let sum22 = 0;
  // `| 0` spares each index a check for overflow.
  for (let index = 0; index < length; index++) {
    const left0 = vectors[(rowStart0 + index) | 0];
    const left1 = vectors[(rowStart1 + index) | 0];
    const left2 = vectors[(rowStart2 + index) | 0];
    const right0 = vectors[(columnStart0 + index) | 0];
    sum00 += left0 * right0;
    sum10 += left1 * right0;
    sum20 += left2 * right0;
    const right1 = vectors[(columnStart1 + index) | 0];
    sum01 += left0 * right1;
    sum11 += left1 * right1;
    sum21 += left2 * right1;
    const right2 = vectors[(columnStart2 + index) | 0];
    sum02 += left0 * right2;
    sum12 += left1 * right2;
    sum22 += left2 * right2;
  }
  gram[row0 * count + column0] = sum00;
  gram[row0 * count + column1] = sum01;
  gram[row0 * count + column2] = sum02;
  gram[row1 * count + column0] = sum10;
  gram[row1 * count + column1] = sum11;
  gram[row1 * count + column2] = sum12;
  gram[row2 * count + column0] = sum20;
  gram[row2 * count + column1] = sum21;
  gram[row2 * count + column2] = sum22;
}
