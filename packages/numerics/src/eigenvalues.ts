// Written out because the libraries also accumulate eigenvectors, which makes them several times
// slower, and the plasticity instrument runs this inside training loops.

/** The eigenvalues of a finite symmetric matrix, ascending. Only its lower triangle is read. */
export function symmetricEigenvalues(matrix: ArrayLike<number>, size: number): Float64Array {
  const { diagonal, beside } = tridiagonalise(new Float64Array(matrix), size);
  const largest = diagonal.reduce(
    (peak, value, index) => Math.max(peak, Math.abs(value) + Math.abs(beside[index])),
    0,
  );
  const isNegligible = (index: number): boolean =>
    !(Math.abs(beside[index]) > Number.EPSILON * largest);

  for (let last = size - 1; last > 0; ) {
    let first = last;
    while (first > 0 && !isNegligible(first)) first--;
    if (first === last) last--;
    else shiftedQrStep(diagonal, beside, first, last);
  }
  return diagonal.sort();
}

/** Householder's reduction to tridiagonal form, in place. `beside[i]` is the entry (i − 1, i). */
function tridiagonalise(
  matrix: Float64Array,
  size: number,
): { diagonal: Float64Array; beside: Float64Array } {
  const beside = new Float64Array(size);
  const normal = new Float64Array(size);
  const image = new Float64Array(size);

  for (let row = size - 1; row > 0; row--) {
    normal.set(matrix.subarray(row * size, row * size + row));
    const squaredLength = dot(normal, normal, row);
    if (squaredLength < 1e-280) continue;
    beside[row] = Math.sqrt(squaredLength) * (normal[row - 1] > 0 ? -1 : 1);
    const half = squaredLength - normal[row - 1] * beside[row];
    normal[row - 1] -= beside[row];

    // With u the normal and h = u·u / 2: A ← A − uqᵀ − quᵀ, q = (Au − (uᵀAu / 2h) u) / h.
    multiplySymmetric(matrix, size, row, normal, image);
    const along = dot(normal, image, row) / (2 * half);
    for (let index = 0; index < row; index++) {
      image[index] = (image[index] - along * normal[index]) / half;
    }
    subtractOuterProducts(matrix, size, row, normal, image);
  }
  return { diagonal: beside.map((_, index) => matrix[index * size + index]), beside };
}

function dot(left: Float64Array, right: Float64Array, length: number): number {
  let total = 0;
  for (let index = 0; index < length; index++) total += left[index] * right[index];
  return total;
}

// The two kernels take rows in pairs, which halves their loads. Row 0 is alone if the size is odd.

function multiplySymmetric(
  matrix: Float64Array,
  stride: number,
  size: number,
  vector: Float64Array,
  product: Float64Array,
): void {
  product[0] = matrix[0] * vector[0];
  for (let row = size % 2; row < size; row += 2) {
    const upper = row * stride;
    const lower = upper + stride;
    const upperFactor = vector[row];
    const lowerFactor = vector[row + 1];
    let upperTotal = matrix[upper + row] * upperFactor;
    let lowerTotal = matrix[lower + row + 1] * lowerFactor;
    for (let column = 0; column < row; column++) {
      const above = matrix[(upper + column) | 0];
      const below = matrix[(lower + column) | 0];
      const factor = vector[column];
      upperTotal += above * factor;
      lowerTotal += below * factor;
      product[column] = product[column] + above * upperFactor + below * lowerFactor;
    }
    product[row] = upperTotal + matrix[lower + row] * lowerFactor;
    product[row + 1] = lowerTotal + matrix[lower + row] * upperFactor;
  }
}

function subtractOuterProducts(
  matrix: Float64Array,
  stride: number,
  size: number,
  left: Float64Array,
  right: Float64Array,
): void {
  if (size % 2) matrix[0] -= 2 * (left[0] * right[0]);
  for (let row = size % 2; row < size; row += 2) {
    const upper = row * stride;
    const lower = upper + stride;
    const upperLeft = left[row];
    const upperRight = right[row];
    const lowerLeft = left[row + 1];
    const lowerRight = right[row + 1];
    for (let column = 0; column <= row + 1; column++) {
      const ofLeft = left[column];
      const ofRight = right[column];
      matrix[(upper + column) | 0] -= upperLeft * ofRight + upperRight * ofLeft;
      matrix[(lower + column) | 0] -= lowerLeft * ofRight + lowerRight * ofLeft;
    }
  }
}

/** One implicit QR step with Wilkinson's shift: Givens rotations chase a bulge down the band. */
function shiftedQrStep(
  diagonal: Float64Array,
  beside: Float64Array,
  first: number,
  last: number,
): void {
  const gap = (diagonal[last - 1] - diagonal[last]) / 2;
  const radius = Math.sqrt(gap ** 2 + beside[last] ** 2);
  const shift = diagonal[last] - beside[last] ** 2 / (gap + (gap < 0 ? -radius : radius));
  let kept = diagonal[first] - shift;
  let bulge = beside[first + 1];

  for (let index = first; index < last; index++) {
    const length = Math.sqrt(kept * kept + bulge * bulge);
    const cosine = kept / length;
    const sine = bulge / length;
    if (index > first) beside[index] = length;
    const turn = sine * (diagonal[index + 1] - diagonal[index]) + 2 * cosine * beside[index + 1];
    diagonal[index] += sine * turn;
    diagonal[index + 1] -= sine * turn;
    kept = cosine * turn - beside[index + 1];
    beside[index + 1] = kept;
    if (index + 1 < last) {
      bulge = sine * beside[index + 2];
      beside[index + 2] *= cosine;
    }
  }
}
