/** The zeros of the Arabic-Indic, Persian, Devanagari and Bengali digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];

/** Typographic characters as their ASCII twins. Not NFKC as a whole, which would turn 2² into 22. */
export function plainCharacters(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
      // Bytes that no encoding gave a meaning. Deleting one might delete a minus sign.
      .replace(/[\u0080-\u009f]/g, '\ufffd')
      .replace(/\p{Cf}|\ufe0f|\u20e3|\p{Cc}(?<![\n\t])(?:\[[\d;]{0,20}m)?/gu, '')
      // The Chinese colon has its space built in.
      .replace(/：(?=\S)/g, ': ')
      .replace(/[\uff01-\uff5e]/g, (char) => char.normalize('NFKC'))
      .replace(/[\u2010-\u2015\u2212\ufe63\u2796]/g, '-')
      .replace(/(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))/g, '’')
      .replace(/(?! )\p{Zs}/gu, ' ')
      .replace(/[│┃║╎┆¦]/g, '|')
      .replace(/[\u2500-\u257f]/g, '=')
      .replace(/[\u2044\u2215]/g, '/')
      .replace(/[、،]/g, ',')
      .replace(/[“”„]/g, '"')
      .replace(/[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef]/g, (digit) => {
        const code = digit.charCodeAt(0);
        return `${code - (ZEROS.findLast((zero) => zero <= code) ?? 0)}`;
      })
  );
}

export const withoutAccents = (text: string) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** A name without its case, accents, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
