import { Mistake } from '../../errors.js';
import { MAX_GRID_ORDER } from '../../grid.js';

/** Room for a rule and a blank line between the rows of the largest square, or for the layers of the largest cube. */
export const MOST_LINES = 11 * MAX_GRID_ORDER;

export const tooLarge = (most = MAX_GRID_ORDER) => new Mistake({ code: 'grid-too-large', most });

/** No other way to read the text could help. */
export const isPastLimit = ({ code }: Mistake) =>
  code === 'grid-too-large' || code === 'too-large-for-letters';
