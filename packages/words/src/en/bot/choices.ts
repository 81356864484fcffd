const VALUES = [
  ...(['auto', 'text', 'image', 'csv', 'tsv', 'markdown', 'latex', 'json', 'svg'] as const),
  ...(['plain', 'sums', 'diagonals', 'path', 'heat', 'light', 'dark', 'print', 'left', 'right'] as const),
  ...([
    'beginner',
    'easy',
    'medium',
    'hard',
    'whole',
    'negatives',
    'decimals',
    'fractions',
    'a4',
    'letter',
  ] as const),
  ...([
    'row-sums',
    'odd-line-out',
    'magic-or-not',
    'missing-number',
    'find-the-swap',
    'magic-constant',
  ] as const),
  ...(['next-move', 'fill-in', 'build-it-yourself', 'mixed', 'week', 'last-week', 'all-time'] as const),
  ...(['sum', 'centre', 'new-from-old', 'tricks', 'siamese'] as const),
  ...(['normal', 'any', 'pandiagonal', 'associative', 'pandiagonal,associative'] as const),
  ...(['full', 'spoiler', 'hints', 'answers', 'teachers', 'language', 'all'] as const),
];

const asTyped = Object.fromEntries(VALUES.map((value) => [value, value])) as Record<
  (typeof VALUES)[number],
  string
>;

/** What each value of an option is called in Discord's lists. In English it is the value itself, but for a language. */
export const choices = { ...asTyped, en: 'English', es: 'Spanish', zh: 'Chinese' };
