import { quote } from '../notation.js';
import type { Place, Subject } from '../nouns.js';
import { capital, cell, counted, date } from './phrases.js';

type Day = Parameters<typeof date>[0];

const SUBJECTS = {
  order: 'The order',
  count: 'The count',
  seed: 'The seed',
  sum: 'The sum',
  product: 'The product',
  width: 'The width',
  answer: 'Your answer',
  entry: 'One of your numbers',
};

const named = (subject: Subject) =>
  typeof subject === 'string' ? SUBJECTS[subject] : capital(cell(subject));

export const readingMistakes = {
  'not-a-requirement': ({ text }: { text: string }) =>
    `I cannot require ${quote(text, 40)}. Choose pandiagonal, associative or both, as in pandiagonal,associative.`,
  'too-large-for-requirement': ({ most }: { most: number }) =>
    `With any numbers, I can require that up to order ${most}. Use 1 to n², or a smaller square.`,
  'input-too-long': ({ megabytes, order }: { megabytes: number; order: number }) =>
    `That is more than ${megabytes} MB. Send a square of order ${order} or less, or a smaller picture.`,
  'not-text': 'That is not a text file. Save the square as .txt or .csv, or paste its numbers.',
  'no-square-in-picture':
    'I found no square of order 3 to 12 in that picture. Take it closer, flat and with the whole grid in view, or type the numbers.',
  'picture-damaged': 'That picture is damaged or cut short. Send it again, or send a screenshot of it.',
  'picture-format': ({ format }: { format: string }) =>
    `I cannot open ${format} pictures. Send a screenshot of it, or save it as a JPEG.`,
  'picture-too-large': ({ megapixels }: { megapixels: number }) =>
    `That picture has more than ${megapixels} megapixels. Crop it to the square, or send a screenshot of it.`,
  'grid-too-large': ({ most }: { most: number }) =>
    `That is larger than order ${most}, the largest that can be read.`,
  'no-square': 'There is no square in that. Write its rows like this: 8 1 6 / 3 5 7 / 4 9 2',
  'source-code':
    'That looks like a program, and I never run code. Run it yourself with the order 5, and paste the square that it prints.',
  'several-squares': 'That holds more than one square. Send one at a time.',
  'unmatched-brackets': ({ row }: { row: number }) =>
    `The brackets do not match at row ${row}. Close each row, then the whole list.`,
  'empty-table': 'That table is empty, and not square. Write each blank as _.',
  'one-row': ({ cells, n }: { cells: number; n: number }) =>
    `That is one row of ${counted(cells, 'cell')}, and a ${n}×${n} square has ${n * n}. Check for a missing or extra number, or put / between the rows.`,
  'one-column': ({ text }: { text: string }) =>
    `Row 1, ${quote(text)}, is a single cell. Put spaces or commas between the cells.`,
  'ragged-row': (row: { number: number; text: string; cells: number; usual: number; usualRow: number }) =>
    `Row ${row.number}, ${quote(row.text)}, has ${counted(row.cells, 'cell')} but row ${row.usualRow} has ${row.usual}. Give every row the same number, and write a blank as _.`,
  'not-square': ({ rows, columns }: { rows: number; columns: number }) =>
    `That has ${rows} rows of ${counted(columns, 'cell')}, which is not square. ${
      rows > columns
        ? `Row ${columns + 1} is one too many: remove any headers and totals, and send one square at a time.`
        : `Row ${rows + 1} may be missing. Otherwise, remove any row labels and totals.`
    }`,
  'in-square': ({ number, problem }: { number: number; problem: string }) => `Square ${number}: ${problem}`,
  'cell-listed-twice': ({ at }: { at: Place }) =>
    `${capital(cell(at))} is listed with two different numbers. Keep one.`,
  'unreadable-set': ({ text }: { text: string }) =>
    `The numbers ${quote(text)} are not a list or a range. Write normal, any, 5,17,29 or 1..9.`,
  'set-does-not-fit': ({ given, cells, blanks }: { given: number; cells: number; blanks: number }) =>
    `That is ${counted(given, 'number')}. Give all ${cells} of the square${blanks < cells ? `, or the ${blanks} that are missing` : ''}.`,
  'set-too-wide': 'Those numbers lie too far apart for me to search. Use smaller ones, or allow any numbers.',
  'too-large-for-product': ({ most }: { most: number }) =>
    `I work with products up to order ${most}. Give a smaller square, or ask about its sums.`,
  'too-large-for-letters': ({ most }: { most: number }) =>
    `I solve for letters up to order ${most}. In a larger square, write each blank as _.`,
  'sum-and-product': 'Give a sum or a product, not both.',
  'product-not-positive': ({ most }: { most: string }) =>
    `I solve multiplication squares of positive numbers whose prime factors are below ${most}. Check for a zero or a minus sign.`,
  'letters-in-product':
    'I cannot use repeated letters or expressions in a multiplication square. Write each unknown as _.',
  'huge-denominator': 'These fractions have too large a common denominator. Scale them to whole numbers.',
  'blank-cell': ({ at }: { at: Place }) =>
    `${capital(cell(at))} is blank. Fill it in, or use solve to complete the square.`,

  'not-a-number': ({ subject, text }: { subject: Subject; text: string }) =>
    `${named(subject)} is ${quote(text)}, which is not a number. Write numbers like 7, -2.5 or 3/4.`,
  'not-whole': ({ subject, text }: { subject: Subject; text: string }) =>
    `${named(subject)} must be a whole number, and ${quote(text)} is not.`,
  'ambiguous-number': (number: { subject: Subject; text: string; whole: string; decimal: string }) =>
    `${named(number.subject)} is ${quote(number.text)}, which could mean ${number.whole} or ${number.decimal}. Leave out thousands separators, or give a decimal a fourth place.`,
  'too-many-digits': ({ subject, most }: { subject: Subject; most: number }) =>
    `${named(subject)} has more than ${most} digits. Use a shorter number.`,
  'zero-denominator': ({ subject }: { subject: Subject }) =>
    `${named(subject)} divides by zero. Check its denominator.`,

  'not-a-cell': ({ text }: { text: string }) =>
    `${quote(text)} is not a cell. Give its row and column, from 1, such as 1,3.`,
  'not-a-date': ({ text }: { text: string }) =>
    `${quote(text)} is not a full date with a four-digit year. Write it like 1887-12-22 or 22 Dec 1887.`,
  'no-such-day': ({ text }: { text: string }) =>
    `There is no such day as ${quote(text)}. Write the date like 22 Dec 1887.`,
  'ambiguous-date': ({ text, readings }: { text: string; readings: readonly [Day, Day] }) =>
    `${quote(text)} could be ${date(readings[0])} or ${date(readings[1])}. Type the one that you mean.`,
};
