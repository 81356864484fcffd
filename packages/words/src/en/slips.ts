/** Each has a name for teachers and a tip for the player. Answers store the codes, so those never change. */
export const slips = {
  miscount: { name: 'Off by a little', tip: 'That is off by only a few. Work it out again, slowly.' },
  tens: { name: 'Tens went wrong', tip: 'The last digit is right. Check the tens.' },
  sign: { name: 'Missed a minus sign', tip: 'It looks as if a minus sign got lost. Check each one.' },
  'stray-minus': { name: 'Added a minus sign', tip: 'The digits are right, but the answer is not negative.' },
  'left-out': { name: 'Left a number out', tip: 'One number was left out. Count them as you go.' },
  'good-row': { name: 'Picked a row that adds up', tip: 'That row has the right sum. Add up the others.' },
  'false-alarm': { name: 'Added a line wrongly', tip: 'If a line looks wrong, add it up again.' },
  'missed-line': { name: 'Missed a wrong line', tip: 'Add up every row and every column.' },
  'missed-diagonal': { name: 'Forgot the diagonals', tip: 'The two diagonals count too.' },
  'wrong-pair': {
    name: 'Picked the wrong pair',
    tip: 'Find the lines that are wrong. The swapped numbers are in them.',
  },
  'gave-the-sum': {
    name: 'Gave the sum, not the gap',
    tip: 'That is the whole line. Take the other numbers away from it.',
  },
  'not-subtracted': {
    name: 'Added, but did not take away',
    tip: 'That is what the other numbers make. Take it away from the sum.',
  },
  'off-the-middle': {
    name: 'Missed the middle number',
    tip: 'First find the number halfway between the first and the last.',
  },
  'whole-square': {
    name: 'Added the whole square',
    tip: 'That is all the numbers together. Share it among the rows.',
  },
  'not-halved': { name: 'Forgot to halve', tip: 'The middle number is the first plus the last, halved.' },
  'needless-break': {
    name: 'Used the second move too soon',
    tip: 'The next cell is free, so take the usual step.',
  },
  'missed-break': { name: 'Stepped on a taken cell', tip: 'That cell is taken, so use the second move.' },
  'break-from-blocked-cell': {
    name: 'Moved on from the taken cell',
    tip: 'Make the second move from your last number, not from the taken cell.',
  },
  'no-wrap': { name: 'Stopped at the edge', tip: 'Go off the edge, and come back in on the other side.' },
  'half-a-move': { name: 'Made half the move', tip: 'The move has two parts. Make both.' },
  'wrong-way': { name: 'Went the wrong way', tip: 'Check up and down, and left and right.' },
  'other-cell': { name: 'Lost the way', tip: 'Start from your last number, and count the cells.' },
  'wrong-board': { name: 'Filled a board wrongly', tip: 'Check each line before you fill the last gap.' },
  'needed-hints': { name: 'Needed hints', tip: 'Start with a line that has the fewest gaps.' },
  skipped: { name: 'Skipped', tip: 'You can try one like it later.' },
  other: { name: 'Another wrong answer', tip: 'Follow the working, step by step.' },
};
