import { privateOption } from './general.js';

const sourceOptions = (example: string) => ({
  square: `Rows like ${example}. Leave out for a larger box`,
  file: 'A photo or screenshot of the square, or a text or CSV file',
  private: privateOption,
});

export const check = {
  command: {
    description: 'Check whether a square is magic, and what else it is',
    options: sourceOptions('8 1 6 / 3 5 7 / 4 9 2'),
  },
  /** In the Apps menu of a post. At most 32 characters. */
  onPost: 'Check square',
  form: { title: 'Check a square', square: 'Paste the square' },
  captions: {
    magic: 'magic',
    semiMagic: 'semi-magic',
    notMagic: 'not magic',
    multiplicative: 'magic by multiplication',
  },
  solve: 'Solve',
};

export const solve = {
  command: {
    description: 'Fill the blanks of a magic square, and show the working',
    options: {
      ...sourceOptions('8 _ 6 / _ 5 _ / 4 _ _'),
      sum: 'The line sum, if you know it, such as 15, -1.5 or 7/2',
      numbers: 'normal (1 to n²), any, or a list or range such as 5,17,29 or -7..8',
      product: 'For a multiplication square: the line product, or ? if you do not know it',
      hint: 'Only a hint, not the answer',
      require: 'It must also be pandiagonal, associative, or both',
      count: 'Also count the solutions',
    },
  },
  form: {
    title: 'Solve a square',
    square: 'Paste the square, with _ for each blank',
    sum: 'The line sum, if you know it',
    numbers: 'The numbers to use, such as 1..9',
    product: 'Or the line product, with ? if unknown',
    require: 'Must it be pandiagonal or associative?',
  },
  hint: (advice: string) => `💡 ${advice}`,
  nextHint: 'Next hint',
  /** `number` tells one square of several from the others. */
  workOn: (number: number | undefined) => `Work on ${number ?? 'it'}`,
  details: 'Details',
  working: 'The working',
  onlyHints: (isAssumed: boolean): string =>
    isAssumed
      ? 'I cannot read this server’s settings just now, so I give only hints.'
      : 'This server gives hints, not answers.',
  noHintInTime: 'I gave up: time ran out before I found a next step.',
  nothingToFill: 'There is nothing left to fill in. The square is magic.',
  caption: (n: number) => ({ title: `${n} × ${n} solved`, detail: 'blanks in blue' }),
  picture: 'The solved square.',
  tally: (squares: number) => `That holds ${squares} squares.`,
};

export const scan = {
  upload: 'Or send a photo of it',
  isThisRight: 'Is this what your picture says?',
  checkMarked: (mark: string) => `Look closely at each cell with a **${mark}** after it.`,
  confirm: 'That’s right',
  several: (squares: number) => `I see ${squares} squares in your picture. Which one?`,
  square: (number: number) => `Square ${number}`,
  choose: 'Choose a square',
  checkBeforePupils:
    'Check what I read in your picture before pupils see it. To correct it, send it back as text.',
  cropForOthers: 'For the others, crop the picture and send it again.',
};

export const allInFile = 'The answer for each square is in the file.';

export const inspectingMistakes = {
  'square-and-file': 'Give either a square or a file, not both.',
  'unreadable-attachment':
    'I cannot read that kind of file. Send a photo or a screenshot, or paste the numbers into /check.',
  'too-much-with-picture':
    'That is too much text to go with a picture. Send the picture alone, then add the rest with Edit.',
  'board-gone': 'That board has been deleted. Tap Work on it again, or paste the square into /solve.',
  'question-still-open': 'That would give the answer away. Try again once the question has closed.',
};
