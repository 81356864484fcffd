// PaddleOCR's PP-OCRv4 recogniser, which reads one line of text, on ONNX Runtime's WebAssembly build.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Plane } from '../pixels/plane.js';
import type { ModelFile } from './files.js';

/** The only height that the model takes. */
export const LINE_HEIGHT = 48;

export interface Character {
  readonly text: string;
  /** From 0 to 1. */
  readonly confidence: number;
  /** About where its middle is in the line. */
  readonly x: number;
}

/** Each character that may be read, or the empty string for none, and the others that count as it. */
export type Alphabet = Readonly<Record<string, string>>;

interface Choice {
  readonly text: string;
  /** The model's classes that count as it. */
  readonly members: readonly number[];
}

const modelFile = (name: ModelFile) => readFileSync(createRequire(import.meta.url).resolve(`#model/${name}`));

async function load() {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = modelFile('ort-wasm-simd-threaded.wasm');
  // The first class stands for no character.
  const classes = ['', ...modelFile('ppocr_keys_v1.txt').toString().split('\n'), ' '];
  return {
    session: await InferenceSession.create(modelFile('ch_PP-OCRv4_rec_infer.onnx')),
    classOf: new Map(classes.map((text, i) => [text, i])),
    everything: classes.map((text, i) => ({ text, members: [i] })),
  };
}

let model: ReturnType<typeof load> | undefined;

/**
 * Looks once at a line of ink, where 0 is paper and 1 is black, and can then spell it in any alphabet. With none, it
 * may hold any of 6,623 characters.
 */
export async function recognise({ width, values }: Plane): Promise<(alphabet?: Alphabet) => Character[]> {
  model ??= load();
  const { session, classOf, everything } = await model;
  // It reads grey on grey better than black on white.
  const shades = values.map((ink) => 0.7 - 1.4 * Math.min(1, ink));
  const colours = new Float32Array(3 * shades.length);
  for (const channel of [0, 1, 2]) colours.set(shades, channel * shades.length);
  const [output] = Object.values(await session.run({ x: new Tensor(colours, [1, 3, LINE_HEIGHT, width]) }));
  return (alphabet) => {
    const choices = Object.entries(alphabet ?? {}).map(([text, alike]) => ({
      text,
      members: [text, ...alike].flatMap((each) => classOf.get(each) ?? []),
    }));
    return charactersIn(output, alphabet ? choices : everything, width);
  };
}

/** The model names a character at each step along the line. Neighbouring steps that agree are one character. */
function charactersIn(output: Tensor, choices: readonly Choice[], width: number): Character[] {
  const [, steps, classCount] = output.dims;
  const chances = output.data as Float32Array;
  const characters: Character[] = [];
  let previous = '';
  for (let step = 0; step < steps; step++) {
    let [text, confidence] = ['', 0];
    for (const choice of choices) {
      let chance = 0;
      for (const member of choice.members) chance += chances[step * classCount + member];
      if (chance > confidence) [text, confidence] = [choice.text, chance];
    }
    const same = text && text === previous ? characters.pop() : undefined;
    const x = ((step + 0.5) * width) / steps;
    if (text) characters.push(same && same.confidence > confidence ? same : { text, confidence, x });
    previous = text;
  }
  return characters;
}
