import { type Board, cellsOn, type Entries, isSolved, withChange } from './board.js';
import type { BoardPuzzle } from './conditions.js';
import { withNextStage } from './hints.js';
import { clearsCell, entriesIn, entryIn, type TypedCells } from './typed.js';

/**
 * A tap may come twice, or from an old copy of the board. An entry is then made all the same, and can be undone.
 * A hint and an Undo say what their player saw, and do nothing if that has changed.
 */
export type BoardMove =
  | { readonly type: 'enter'; readonly typed: Readonly<Record<number, string>> }
  | { readonly type: 'enter-all'; readonly typed: TypedCells }
  | { readonly type: 'undo'; readonly changes: number }
  | { readonly type: 'hint'; readonly stages: number; readonly highest?: number };

/** By then the points are long at their least. */
const MOST_MISSES = 99;

export function afterMove(puzzle: BoardPuzzle, board: Board, move: BoardMove): Board {
  if (isSolved(puzzle, board)) return board;
  const { entries, earlier, changes } = board;
  switch (move.type) {
    case 'hint':
      return move.stages === board.stages ? withNextStage(puzzle, board, move.highest) : board;
    case 'undo':
      if (move.changes !== changes || earlier.length === 0) return board;
      return withChange(board, earlier[earlier.length - 1], earlier.slice(0, -1));
    case 'enter-all':
      return withEntries(puzzle, board, entriesIn(move.typed, puzzle, board));
    case 'enter': {
      const cells = cellsOn(puzzle, board);
      const next = { ...entries };
      for (const [cell, text] of Object.entries(move.typed)) {
        if (cells[+cell]?.isFixed !== false) continue;
        if (clearsCell(text)) delete next[+cell];
        else next[+cell] = entryIn(text, puzzle.conditions !== undefined);
      }
      return withEntries(puzzle, board, next);
    }
  }
}

function withEntries(puzzle: BoardPuzzle, board: Board, entries: Entries): Board {
  if (JSON.stringify(entries) === JSON.stringify(board.entries)) return board;
  const moved = withChange(board, entries);
  const cells = cellsOn(puzzle, moved);
  // Once a full board has been wrong, putting its numbers right costs nothing more.
  const isMending =
    board.tried.length > 0 &&
    cells.every(({ isRight }, cell) => isRight || entries[cell] === board.entries[cell]);
  const next = isMending ? moved : charged(puzzle, moved);
  return board.hint && cells[board.hint.cell].isRight ? { ...next, hint: null } : next;
}

/** A full board that is wrong is a wrong answer, the first time that it is given. */
function charged(puzzle: BoardPuzzle, board: Board): Board {
  const values = cellsOn(puzzle, board).map(({ value }) => value);
  const answer = values.join(' ');
  if (
    values.includes(null) ||
    isSolved(puzzle, board) ||
    board.tried.includes(answer) ||
    board.misses >= MOST_MISSES
  )
    return board;
  return { ...board, misses: board.misses + 1, tried: [...board.tried, answer] };
}
