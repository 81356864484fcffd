import { stringify } from 'csv-stringify/sync';

export type Value = string | number | null | undefined;

/** Excel needs the mark to read UTF-8. Text is quoted, and can never start a formula. A minus does not make a number text. */
export const csv = (rows: Value[][]) =>
  Buffer.from(
    stringify(rows, {
      bom: true,
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
      cast: { number: (value) => ({ value: `${value}`, escape_formulas: false }) },
    }),
  );

/** A bare id has more digits than a spreadsheet keeps. This form can be pasted into Discord. */
export const whoIs = ({ name, id }: { name: string; id: string }) => [name, `<@${id}>`];

export const byName = <Named extends { name: string }>(people: readonly Named[]) =>
  people.toSorted((a, b) => a.name.localeCompare(b.name));

export const percent = (share: number) => Math.round(100 * share);
