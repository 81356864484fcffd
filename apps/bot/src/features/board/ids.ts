import { CustomId } from '../../discord/custom-id.js';
import { required, textField, wholeField } from '../../discord/fields.js';

export const countField = required(wholeField(0, 2 ** 31));
export const cellField = required(wholeField(0, 35));

/** Names one board to the feature that keeps it. */
export const BOARD_KEY = { of: required(textField()), number: countField };

export interface BoardKey {
  readonly of: string;
  readonly number: number;
}

function boardIds(feature: string) {
  return {
    /** Only on boards whose cells were buttons. */
    fixed: new CustomId(`${feature}:1:fixed`, { cell: cellField }),
    /** The form for the blanks from this cell on, and the button that opens it. */
    cell: new CustomId(`${feature}:1:cell`, { ...BOARD_KEY, cell: cellField }),
    entry: new CustomId(`${feature}:1:entry`, { ...BOARD_KEY, cell: cellField }),
    all: new CustomId(`${feature}:1:all`, BOARD_KEY),
    entries: new CustomId(`${feature}:1:entries`, BOARD_KEY),
    undo: new CustomId(`${feature}:1:undo`, { ...BOARD_KEY, changes: countField }),
    stage: new CustomId(`${feature}:1:stage`, { ...BOARD_KEY, stages: countField }),
  };
}

export type BoardIds = ReturnType<typeof boardIds>;

export const dailyBoard = boardIds('daily');
export const practiceBoard = boardIds('practice');
export const ownBoardIds = boardIds('own');
