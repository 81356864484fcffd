/** Beside a Chinese character. Brackets round figures or a sum, an option's colon, a file's dot and a lone ? are notation. */
const IN_CHINESE =
  /\p{sc=Han}\**(?: ?[,;:!")]|\?| ?\((?![\d-]|\w+ \+)|\.(?!\w))|(?:[,;!"(] ?|\?|: )\**\p{sc=Han}/u;

/** The lines of these texts that have ASCII punctuation in their Chinese. Code is typed, and so is left out. */
export const withAsciiPunctuation = (texts) =>
  texts.flatMap((text) => text.replace(/`[^`]+`/g, '0').split('\n')).filter((line) => IN_CHINESE.test(line));
