import { type Attributes, range, type Shape } from "./value.ts";

/** How a convolution's or a pool's window slides along one spatial axis. */
export interface Slide {
  inputLength: number;
  outputLength: number;
  taps: number;
  stride: number;
  dilation: number;
  /** Padding before the input. */
  before: number;
  /** How far the last window reaches past the input; negative if it stops short. */
  overhang: number;
}

/** Padding is derived from the output's shape, which accounts for `auto_pad` and `ceil_mode`. */
export function slidesOf(input: Shape, output: Shape, kernel: Shape, given: Attributes): Slide[] {
  const { strides, dilations, pads } = given as Record<string, number[] | undefined>;
  return kernel.map((taps, axis) => {
    const [inputLength, outputLength] = [input[axis + 2], output[axis + 2]];
    const [stride, dilation] = [strides?.[axis] ?? 1, dilations?.[axis] ?? 1];
    const excess = (outputLength - 1) * stride + (taps - 1) * dilation + 1 - inputLength;
    const half = Math.max(0, excess) / 2;
    const automatic = { SAME_UPPER: Math.floor(half), SAME_LOWER: Math.ceil(half) };
    const before = automatic[given.auto_pad as keyof typeof automatic] ?? pads?.[axis] ?? 0;
    return { inputLength, outputLength, taps, stride, dilation, before, overhang: excess - before };
  });
}

export function windowAttributes(slides: readonly Slide[]): Attributes {
  return {
    kernel_shape: slides.map(({ taps }) => taps),
    strides: slides.map(({ stride }) => stride),
    dilations: slides.map(({ dilation }) => dilation),
    pads: [...slides.map(({ before }) => before), ...slides.map((s) => Math.max(0, s.overhang))],
  };
}

/** The input position that one kernel element (a tap) reads. Outside the input is padding. */
export function placeOf({ stride, dilation, before }: Slide, window: number, tap: number): number {
  return window * stride + tap * dilation - before;
}

/** Marks a position in the padding. As an index it picks the last slice, which holds the fill. */
export const PADDING = -1;

/** For each tap, the flat place in the input that it reads in each window. */
export function placesRead(slides: readonly Slide[]): number[][] {
  let lists = [[0]];
  for (const slide of slides) {
    const { taps, inputLength, outputLength } = slide;
    const extend = (outer: number, tap: number): number[] =>
      range(outputLength).map((window) => {
        const place = placeOf(slide, window, tap);
        const isInside = outer !== PADDING && place >= 0 && place < inputLength;
        return isInside ? outer * inputLength + place : PADDING;
      });
    lists = lists.flatMap((outers) =>
      range(taps).map((tap) => outers.flatMap((outer) => extend(outer, tap))),
    );
  }
  return lists;
}
