// Four small convolutional networks, made by tests/keys/training.
import { CROP } from './crop';

/** What the reader tells apart, without case. O is read as 0. Two more classes follow: several characters, and none. */
export const CHARACTERS = '0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ';
export const SEVERAL = CHARACTERS.length;
const NONE = SEVERAL + 1;

/** Gives the chance of each class. */
type Network = (crop: Float32Array) => Float32Array;

export interface Networks {
  /** Quickly passes over most of what is no character. Its classes are none and some. */
  gate: Network;
  reader: Network;
  /** The same pair for the marks of secret doors. Both have the classes none and some. */
  markGate: Network;
  markReader: Network;
}

interface Layer {
  kernel: number;
  stride: number;
  inputs: number;
  outputs: number;
  /** By row, column, input and output. */
  weights: Float32Array;
  biases: Float32Array;
}

/** Values are by row, column and channel. Negative inputs count as 0 in all but the first layer. */
function convolve(layer: Layer, from: Float32Array, side: number, isFirst: boolean, to: Float32Array): number {
  const { kernel, stride, inputs, outputs, weights, biases } = layer;
  const newSide = Math.floor((side - kernel) / stride) + 1;
  for (let cell = 0; cell < newSide * newSide; cell++) {
    const corner = (Math.floor(cell / newSide) * side + (cell % newSide)) * stride * inputs;
    // Most inputs are 0, so the rest are listed first.
    let count = 0;
    for (let row = 0, weight = 0; row < kernel; row++) {
      const start = corner + row * side * inputs;
      for (let i = start; i < start + kernel * inputs; i++, weight += outputs) {
        const value = from[i] ?? 0;
        if (value <= 0 && !isFirst) continue;
        liveValues[count] = value;
        liveRows[count++] = weight;
      }
    }
    // Four sums at once take a third of the time.
    for (let output = 0; output < outputs; output += 4) {
      let a = biases[output] ?? 0;
      let b = biases[output + 1] ?? 0;
      let c = biases[output + 2] ?? 0;
      let d = biases[output + 3] ?? 0;
      for (let i = 0; i < count; i++) {
        const value = liveValues[i] ?? 0;
        const at = (liveRows[i] ?? 0) + output;
        a += value * (weights[at] ?? 0);
        b += value * (weights[at + 1] ?? 0);
        c += value * (weights[at + 2] ?? 0);
        d += value * (weights[at + 3] ?? 0);
      }
      const at = cell * outputs + output;
      to[at] = a;
      to[at + 1] = b;
      to[at + 2] = c;
      to[at + 3] = d;
    }
  }
  return newSide;
}

/** More values than any layer has. */
const ROOM = 4096;
const liveValues = new Float32Array(ROOM);
const liveRows = new Int32Array(ROOM);
const buffers = [new Float32Array(ROOM), new Float32Array(ROOM)] as const;

function networkOf(layers: Layer[], classes: number): Network {
  return (crop) => {
    let values = crop;
    let side = CROP;
    for (const [i, layer] of layers.entries()) {
      const to = buffers[i % 2 ? 1 : 0];
      side = convolve(layer, values, side, i === 0, to);
      values = to;
    }
    const odds = values.slice(0, classes).map((value) => Math.exp(Math.min(value, 60)));
    const sum = odds.reduce((all, value) => all + value);
    return odds.map((value) => value / sum);
  };
}

/**
 * Each network is a count of layers, and each layer is its kernel, stride, inputs and outputs, a byte each; then a
 * scale and a bias for each output, as floats; then its weights, as signed bytes.
 */
export function readNetworks(file: Uint8Array): Networks {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  let at = 0;
  const byte = () => view.getUint8(at++);
  const floats = (length: number) => Float32Array.from({ length }, () => view.getFloat32((at += 4) - 4, true));
  function readLayer(): Layer {
    const shape = { kernel: byte(), stride: byte(), inputs: byte(), outputs: byte() };
    const scales = floats(shape.outputs);
    const biases = floats(shape.outputs);
    const length = shape.kernel ** 2 * shape.inputs * shape.outputs;
    const weights = Float32Array.from({ length }, (_, i) => view.getInt8(at++) * (scales[i % shape.outputs] ?? 0));
    return { ...shape, weights, biases };
  }
  const readNetwork = (classes: number) => networkOf(Array.from({ length: byte() }, readLayer), classes);
  return { gate: readNetwork(2), reader: readNetwork(NONE + 1), markGate: readNetwork(2), markReader: readNetwork(2) };
}
