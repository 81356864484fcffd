import type { Offset } from '../nouns.js';

/** The words of a move, such as "up 1, right 2". */
export const moveWords = {
  /** The ways that a move can go, as rows down and columns right. */
  headings: [
    [/up(?:wards?)?|north|above|↑|⬆/i, [-1, 0]],
    [/down(?:wards?)?|south|below|↓|⬇/i, [1, 0]],
    [/left|west|←|⬅/i, [0, -1]],
    [/right|east|→|➡/i, [0, 1]],
  ] as readonly (readonly [RegExp, Offset])[],
  moveJoint: /[,;&+]|\b(?:and|then)\b/i,
  moveFiller: /^(?:go|move|step|to|the|by|diagonally|straight|rows?|col(?:umn)?s?|cells?|squares?|steps?)$/i,
};
