// Moves, cells and dates are read in English. A glossary puts their words into English, and leaves the rest.

/** A pattern, and what stands for it. As in `replace`, $1 is the first group, and a function is given the groups. */
export type Rewrite = readonly [pattern: string, english: string | ((...groups: string[]) => string)];

export interface Rewrites {
  /** A pattern that text in this language has. Other text is left as it is. */
  readonly marks: string;
  /** Each is applied to the result of those before it. They see the text without its accents, and ignore case. */
  readonly rules: readonly Rewrite[];
}

/** Each part is made when it is first needed, so that a command which reads no text starts no slower. */
export interface Glossary {
  /** Moves and cells. */
  place(): Rewrites;
  /** Dates, times of day and spans of time. */
  time(): Rewrites;
}

/** How a language names time zones. */
export interface ZoneNaming {
  /** One for which Intl names every zone in words, as far as there is one. */
  readonly locale: string;
  /** Finds the place in such a name. */
  readonly place: RegExp;
  /** By zone, the places that Intl leaves out, such as a capital. */
  readonly others: Readonly<Record<string, string>>;
}
