import { gemm } from "../graph/arithmetic.ts";
import { mean, reduce, reshape, swapAxes } from "../graph/shaping.ts";
import { apply, literal, range, type Shape, sizeOf, type Value } from "../graph/value.ts";
import { placeOf, type Slide, slidesOf, windowAttributes } from "../graph/windows.ts";
import { type Call, type Operators, stacked } from "./operator.ts";

function poolSlides({ inputs: [x], shapes, attributes }: Call): Slide[] {
  return slidesOf(x.shape, shapes[0], attributes.kernel_shape as Shape, attributes);
}

/** Averaging along one axis is a product with a constant matrix. Places in [first, end) count. */
function averageAlong(x: Value, axis: number, slide: Slide, first: number, end: number): Value {
  const { inputLength, outputLength } = slide;
  const weights = range(outputLength).flatMap((window) => {
    const places = range(slide.taps).map((tap) => placeOf(slide, window, tap));
    const counted = places.filter((place) => place >= first && place < end);
    return range(inputLength).map((place) => (counted.includes(place) ? 1 / counted.length : 0));
  });
  const moved = swapAxes(x, axis, -1);
  const lines = reshape(moved, [sizeOf(x.shape) / inputLength, inputLength]);
  const averaged = gemm(lines, literal(x.type, [outputLength, inputLength], weights), {
    transB: 1,
  });
  return swapAxes(reshape(averaged, moved.shape.with(-1, outputLength)), axis, -1);
}

const spatialAxes = ({ rank }: Call): number[] => range(rank - 2).map((axis) => -1 - axis);

export const spatial: Operators = {
  Conv: stacked(({ inputs, shapes: [shape], attributes }) => {
    const [x, kernel] = inputs;
    const slides = slidesOf(x.shape, shape, kernel.shape.slice(2), attributes);
    const explicit = { ...windowAttributes(slides), group: attributes.group ?? 1 };
    return apply("Conv", inputs.filter(Boolean), explicit, shape);
  }),
  MaxPool: stacked((call) => {
    const pool = (x: Value) =>
      apply("MaxPool", [x], windowAttributes(poolSlides(call)), call.shapes[0]);
    const [x] = call.inputs;
    // ReLU and max pooling commute, gradients included, so pooling first leaves ReLU less work.
    return x.op === "Relu" ? apply("Relu", [pool(x.inputs[0])]) : pool(x);
  }),
  AveragePool: stacked((call) => {
    const { count_include_pad: countsPadding, pads } = call.attributes;
    return poolSlides(call).reduce((x, slide, axis, { length }) => {
      // What `ceil_mode` adds beyond the stated padding never counts.
      const stated = (pads as Shape | undefined)?.[length + axis];
      const after = stated ?? (call.attributes.ceil_mode ? 0 : Math.max(0, slide.overhang));
      const [first, extra] = countsPadding ? [-slide.before, after] : [0, 0];
      return averageAlong(x, axis + 2, slide, first, slide.inputLength + extra);
    }, call.inputs[0]);
  }),
  GlobalAveragePool: (call) => mean(call.inputs[0], spatialAxes(call)),
  GlobalMaxPool: (call) => reduce("ReduceMax", call.inputs[0], spatialAxes(call)),
};
