// Loaded before the bot and each of its threads. Whatever draws text says so, and waits until the gate's file exists.
import { existsSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';

const render = createRequire(import.meta.url).resolve('@magic-square/render');
const { createCanvas } = createRequire(render)('@napi-rs/canvas');
const context = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
const { fillText } = context;
context.fillText = function (...given) {
  writeSync(2, 'drawing\n');
  while (!existsSync(process.env.GATE_FILE)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  fillText.apply(this, given);
};
