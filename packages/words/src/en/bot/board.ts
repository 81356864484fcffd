import type { Place } from '../../nouns.js';
import { cell, isOne } from '../phrases.js';

type Totals = Record<'rows' | 'columns' | 'diagonals', readonly string[]>;

export const board = {
  task: (sum: string | null) =>
    `Every row, column and diagonal must make ${sum ? `**${sum}**` : 'the same sum'}.`,
  soFar: (multiplies: boolean): string => (multiplies ? 'Products so far' : 'Totals so far'),
  spokenTotals: ({ rows, columns, diagonals }: Totals) =>
    `A square to fill in. So far its rows make ${rows.join(', ')}; its columns ${columns.join(', ')}${diagonals.length > 0 ? `; its diagonals ${diagonals.join(', ')}` : ''}.`,
  wrongLines: (count: number, sum: string | undefined) =>
    `❌ ${count} full ${isOne(count) ? 'line does' : 'lines do'} not make ${sum ? `**${sum}**` : 'the sum'}.`,
  undo: 'Undo',
  hint: (cost: number) => `Hint${cost > 0 ? ` (-${cost})` : ''}`,
  typeAll: 'Type all',
  formTitle: (sum: string | undefined, multiplies: boolean) =>
    sum ? `Each line ${multiplies ? 'multiplies to' : 'makes'} ${sum}` : 'All lines have the same total',
  blank: (letter: string, at: Place) => `${letter} · ${cell(at)}`,
  lineKinds: { row: 'Row', column: 'Column', diagonal: '↘', antidiagonal: '↙' },
  own: {
    heading: '**Your square**',
    task: 'Fill the gaps with the buttons below.',
    solved: (total: string, multiplies: boolean) =>
      `✅ **You finished it!** Every line ${multiplies ? 'multiplies to' : 'makes'} ${total}.`,
  },
  wholeSquare: 'Replace each _, or list the missing numbers',
};
