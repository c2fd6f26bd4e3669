// Student's t distribution, written out because the library that @evaltrap/numerics uses for it
// would add 600 kB to the scorer. The tests compare the two.

const INTERVALS = 200;
/** The integrand is followed until it has fallen by this many powers of e. */
const DECAY = 25;

/** P(|T| ≥ t). With t = √ν tan θ, the density of θ is proportional to cos^(ν − 1) θ. */
export function studentP(t: number, degreesOfFreedom: number): number {
  const angle = Math.atan(t / Math.sqrt(degreesOfFreedom));
  return tailArea(angle, degreesOfFreedom - 1) / tailArea(0, degreesOfFreedom - 1);
}

/** P(Z ≥ z) for a standard normal Z and z ≥ 0, as the limit of many degrees of freedom. */
export function normalTail(z: number): number {
  return studentP(z, 1e8) / 2;
}

/** The t with a two-sided p of 0.05: by bisection, or for many degrees of freedom by Fisher's series. */
export function studentCritical(degreesOfFreedom: number): number {
  if (degreesOfFreedom >= 100)
    return 1.959964 + 2.37227 / degreesOfFreedom + 2.8225 / degreesOfFreedom ** 2;
  let [low, high] = [1.98, 12.71];
  while (high - low > 1e-5) {
    const middle = (low + high) / 2;
    if (studentP(middle, degreesOfFreedom) > 0.05) low = middle;
    else high = middle;
  }
  return high;
}

/** The integral of cos^power from `start` to π/2, by Simpson's rule. */
function tailArea(start: number, power: number): number {
  const step = (Math.acos(Math.cos(start) * Math.exp(-DECAY / power)) - start) / INTERVALS;
  let total = 0;
  for (let point = 0; point <= INTERVALS; point++) {
    const weight = point === 0 || point === INTERVALS ? 1 : 2 + 2 * (point % 2);
    total += weight * Math.max(0, Math.cos(start + point * step)) ** power;
  }
  return (total * step) / 3;
}
