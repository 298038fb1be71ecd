// @ts-check
// The convolutions of b6c96 in TensorFlow.js. The rest of the network could only add to its time.

import { setThreadsCount } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";

const PLANES = 22;
const CHANNELS = 96;
/** Of the six blocks, two pool a third of their middle channels. */
const MIDDLES = [96, 96, 64, 96, 64, 96];

/**
 * @param {number} lines
 * @returns {Promise<() => void>} one evaluation, in wasm on one thread
 */
export async function tensorFlowB6(lines) {
  if (tf.getBackend() !== "wasm" || !tf.findBackend("wasm")) {
    setThreadsCount(1);
    await tf.setBackend("wasm");
  }
  /** @type {(side: number, from: number, to: number) => tf.Tensor4D} */
  const filter = (side, from, to) => tf.randomNormal([side, side, from, to], 0, 0.02);
  /** @type {(x: tf.Tensor4D, filter: tf.Tensor4D) => tf.Tensor4D} */
  const convolve = (x, filter) =>
    tf.fused.conv2d({ x, filter, strides: 1, pad: "same", activation: "relu" });

  /** @type {tf.Tensor4D} */
  const input = tf.randomUniform([1, lines, lines, PLANES]);
  const first = filter(5, PLANES, CHANNELS);
  const blocks = MIDDLES.map((middle) => ({
    inward: filter(3, CHANNELS, CHANNELS),
    outward: filter(3, middle, CHANNELS),
    middle,
  }));
  return () =>
    tf.tidy(() => {
      let trunk = convolve(input, first);
      for (const { inward, outward, middle } of blocks) {
        const kept = tf.slice(convolve(trunk, inward), [0, 0, 0, 0], [1, lines, lines, middle]);
        trunk = tf.add(trunk, convolve(kept, outward));
      }
      trunk.dataSync();
    });
}
