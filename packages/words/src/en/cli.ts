import type { Place, Side } from '../nouns.js';
import type { MethodId } from './methods.js';
import { capital, cell, counted } from './phrases.js';

const input = 'standard input by default';

export const cli = {
  about: 'Builds, explains, checks and solves magic squares.',
  version: 'print the version',
  help: 'print this help',
  language: 'the language of the messages',
  titles: {
    usage: 'Usage:',
    arguments: 'Arguments:',
    options: 'Options:',
    commands: 'Commands:',
    methods: 'Methods:',
  },
  /** What the help adds to an option's description. */
  values: (choices: readonly string[]) => `one of ${choices.join(', ')}`,
  byDefault: (value: string) => `${value} by default`,
  withNotes: (description: string, notes: readonly string[]) => `${description} (${notes.join('; ')})`,
  paste: 'Paste the square, then press Ctrl+D.',
  outputFailed: (cause: string) => `cannot write the output: ${cause}`,

  square: {
    n: 'the order: how many rows',
    method: 'how to build it',
    start: "a walk's first cell, counted from 1",
    step: 'its step, as "up 1, right 1" or as rows down and columns right: --step=-1,1',
    break: 'its move from the last filled cell when the step is blocked',
    direction: 'which way the horse steps',
    seed: 'repeats a random square',
    theme: 'the colours of a picture',
    format: 'by default text, or what --out ends in',
    out: 'write to a file',
    count: 'that many different squares',
    sum: 'distinct integers with this line sum',
    width: 'numbers only, each right-aligned in this width',
    style: 'what a picture shows',
    repeat: (seed: number) => `Repeat with --seed ${seed}`,
  },
  explain: {
    about: 'print the steps of a construction',
    out: 'write them as an animated GIF',
    heading: (rule: string, seed: number | undefined) =>
      `${rule}.${seed === undefined ? '' : ` Seed ${seed}.`}`,
    failing: (reason: string) => `This walk fails. ${reason}`,
    ending: (sum: bigint) => `Every line sums to ${sum}.`,
  },
  check: {
    about: 'check each square: exits 0 if all are magic, 1 if not, 2 if unreadable',
    file: input,
    json: 'print the findings as JSON',
  },
  solve: {
    about: 'fill the blanks (_) of a square: exits 0 with a solution, 1 without, 2 if unreadable',
    file: input,
    sum: 'the line sum, if known',
    product: 'the lines share a product, which may be given',
    numbers: 'normal (1 to n²), any, or a list or range such as 5,17,29 or -7..8',
    require: 'pandiagonal, associative, or both: pandiagonal,associative',
    count: 'also count the solutions, for up to 10 s',
    all: 'print every solution as it is found, with no time limit',
    json: 'print the outcome as JSON',
    searching: (seconds: number) => `Searching… ${seconds} s`,
    listed: (count: number, isAll: boolean) =>
      `${counted(count, 'solution')}${isAll ? ', and there are no more' : '. There may be more, which I cannot list'}.`,
  },
  read: {
    about: 'print the question in a photo or a screenshot, as text that check and solve accept',
    file: `a PNG, JPEG, WebP or GIF: ${input}`,
    json: 'print a line of JSON for each square',
    heading: 'I read this in the picture:',
    unsure: (cells: readonly Place[]) =>
      `I am not sure of ${cells.map(cell).join('; ')}. Compare with the picture.`,
    unclear: 'The picture is hard to read. Compare every cell with it.',
  },
  cube: {
    about: 'print a magic cube as its layers',
    n: ({ min, max }: { min: number; max: number }) => `the order, from ${min} to ${max}`,
  },
  transform: {
    about: 'rotate, reflect, complement or standardise each square, or multiply two',
    operation: 'what to do',
    files: input,
    turns: 'for rotate: quarter turns clockwise',
    format: 'text by default',
    axis: 'for reflect: left-right by default',
  },
  worksheet: {
    about: 'write a PDF of puzzles, followed by their answer key',
    out: 'the PDF to write',
    key: 'put the answer key in this PDF instead',
    order: ({ min, max }: { min: number; max: number }) => `from ${min} to ${max}`,
    count: (most: number) => `from 1 to ${most} puzzles`,
    difficulty: 'how much deduction they need',
    numbers: 'what is in the cells',
    paper: 'the page size',
    seed: 'repeats a worksheet',
    title: 'a heading for the sheet',
    rising: 'start with the easiest puzzles, and climb to the difficulty (then hard by default)',
    example: 'open with a worked example: of your own puzzles, the first',
    square: 'your own puzzles, as for solve',
    file: 'your own puzzles, in a file, or - for standard input',
  },
  judge: {
    compare: 'judge this output of a program instead: exits 0 if it is accepted, 1 if not',
    about: "read orders from standard input and answer in an online judge's format",
    style: 'the format',
    method: 'how to build the squares',
  },
  menu: {
    about: 'the classic interactive program',
    entry: (method: string, rule: string) => `${capital(method).padEnd(10)}${rule}`,
    exit: 'Exit',
    askChoice: 'Choice: ',
    askOrder: (usual: string) => `Order (odd) [${usual}]: `,
    askCount: (usual: string) => `How many squares [${usual}]: `,
    heading: (
      n: number,
      {
        method,
        lines,
        start,
        direction,
      }: { method: MethodId; lines: { value: bigint }; start?: Place; direction?: Side },
    ) =>
      `${method}, order ${n}, sum ${lines.value}${start ? `, from ${cell(start)}, going ${direction}` : ''}`,
  },
};
