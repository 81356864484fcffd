import { and } from './phrases.js';

/** The lessons' titles. */
export const topics = {
  sum: 'Finding the sum',
  centre: 'Centre and corners',
  'new-from-old': 'New squares from old',
  tricks: 'Tricks for hard puzzles',
  siamese: 'The Siamese walk',
};

type Given<Name extends string> = Record<Name, number>;
type Listed<Name extends string> = Record<Name, readonly number[]>;

const sum = {
  'all-together': ({ all }: Given<'all'>) =>
    `You can know the sum before you place a single number. Wherever 1 to 9 go, together they add up to ${all}.`,
  'shared-by-rows': ({ all, sum }: Given<'all' | 'sum'>) =>
    `The 3 rows hold every number once, and the rows must be equal. So they share the ${all} fairly: ${sum} each. Columns and diagonals must match them.`,
  'paired-off': ({ n, last, pairs, pair, sum }: Given<'n' | 'last' | 'pairs' | 'pair' | 'sum'>) =>
    `Any size works that way. To add 1 to ${last} quickly, pair the first with the last, and so on: ${pairs} pairs of ${pair}. Shared by ${n} rows, that is ${sum} each.`,
  'which-sum': ({ first, last }: Given<'first' | 'last'>) =>
    `These numbers, ${first} to ${last}, can make a magic square. What will each row add up to?`,
  'shared-by-cells': ({ all }: Given<'all'>) =>
    `That shares ${all} between the 9 cells. You want the share of one row. How many rows are there?`,
  'usual-sum': ({ usual, made, all }: Given<'usual' | 'made' | 'all'>) =>
    `${usual} is the sum for 1 to 9. Three rows of ${usual} make only ${made}, and these numbers add up to ${all}.`,
  'not-shared': ({ all }: Given<'all'>) =>
    `${all} is all nine numbers together. One row gets only its share of that.`,
  'sum-found': ({ all, sum }: Given<'all' | 'sum'>) =>
    `3 equal rows share ${all}, so each has ${sum}. It always works: add all the numbers, then divide by how many rows there are.`,
};

const centre = {
  'four-lines': ({ sum, crossing }: Given<'sum' | 'crossing'>) =>
    `Four lines cross the centre: a row, a column and both diagonals. With 1 to 9, each adds up to ${sum}. So the four together make ${crossing}.`,
  'centre-counted': ({ all, extra, centre }: Given<'all' | 'extra' | 'centre'>) =>
    `They count every cell once, which makes ${all}, and the centre 3 more times. So 3 centres make ${extra}, and the centre is ${centre}. In any 3×3 it is a third of the sum.`,
  'opposite-pairs': ({ centre, sum, pair }: Given<'centre' | 'sum' | 'pair'>) =>
    `Two opposite cells make ${sum} with the ${centre} between them, so they add up to ${pair}. That puts the other numbers in four pairs. Which go in the corners?`,
  'too-few-ways': ({ value, sum }: Given<'value' | 'sum'>) =>
    `A corner is on 3 lines, so it needs 3 ways to make ${sum}. Try ${value}: it has only 2. So ${value} goes in the middle of a side, which is on just 2 lines.`,
  'corners-and-sides': ({ corners, sides }: Listed<'corners' | 'sides'>) =>
    `Each of ${and(sides)} has only 2 ways. But ${and(corners)} have 3 ways, so they are the corners. Put each opposite its partner, and every side has just one gap left.`,
  'which-corner': ({ first, last, sum }: Given<'first' | 'last' | 'sum'>) =>
    `Now use ${first} to ${last}, so the sum is ${sum}. Which of these can go in a corner?`,
  'is-the-centre': ({ value, sum }: Given<'value' | 'sum'>) =>
    `${value} is a third of ${sum}, so it has to be the centre.`,
  'not-a-corner': ({ value, sum }: Given<'value' | 'sum'>) =>
    `${value} has only 2 ways to make ${sum}, and a corner needs 3. Being even is not what matters: count the ways.`,
  'corner-found': ({ value, sum }: Given<'value' | 'sum'>) =>
    `${value} has 3 ways to make ${sum}, one for each line through a corner. This time the corners are odd: it is the ways that count.`,
};

type Tried = Given<'plus' | 'wanted' | 'gain' | 'sum'>;

const newFromOld = {
  turned: ({ versions }: Given<'versions'>) =>
    `Turn a magic square, or flip it over. Each line keeps its numbers, so it stays magic. That gives ${versions} versions, and there is no other way to place 1 to 9.`,
  added: ({ plus, gain, sum }: Given<'plus' | 'gain' | 'sum'>) =>
    `Add ${plus} to every number. Each line has 3 numbers, so each gains ${gain}. The lines are still equal, at ${sum}. Taking away works too.`,
  multiplied: ({ times, sum }: Given<'times' | 'sum'>) =>
    `Multiply every number by ${times}. Each line's total is multiplied by ${times} as well, so they all make ${sum}. Dividing works too, and can give fractions.`,
  'evenly-spaced': ({ times, plus, numbers }: Given<'times' | 'plus'> & Listed<'numbers'>) =>
    `Do both, and you can place any nine numbers that go up in equal steps. For ${numbers.slice(0, 3).join(', ')} … ${numbers.at(-1)}, the step is ${times}: multiply by ${times}, then add ${plus}.`,
  'add-what': ({ sum, wanted }: Given<'sum' | 'wanted'>) =>
    `The sum is ${sum}, and you want ${wanted}. What do you add to every number?`,
  'gain-shared': ({ plus, gain }: Tried) =>
    `Each line needs ${gain} more. Its 3 numbers share that, so each gets ${gain} ÷ 3 = ${plus}.`,
  'start-forgotten': ({ plus, wanted, sum }: Tried) =>
    `That makes ${sum}. Three ${plus}s are ${wanted}, but the lines did not start at 0. How much more does each line need?`,
  'gain-not-shared': ({ gain, sum }: Tried) =>
    `That makes ${sum}. A line does need ${gain} more, but you gave that much to each of its 3 numbers.`,
};

const tricks = {
  'crossing-trick':
    'Stuck, with no sum? Find two lines that cross at a gap. The gap adds the same to both, so the rest of one must equal the rest of the other.',
  'centre-trick':
    'In a 3×3, the sum is 3 times the centre. So two opposite cells make 2 centres, and the centre is halfway between them. Now you have the sum too.',
  'corner-trick':
    'In a 3×3, look at the two side cells that do not touch a corner. The corner is halfway between their numbers.',
  'corner-proof':
    'Why? These three lines cross at J, which gives the first two equations. Add them. Then take away the third, which is the centre trick. The last one is left.',
  'block-trick': ({ sum }: Given<'sum'>) =>
    `In a 4×4, the four corners also make the sum, here ${sum}. So do the four centre cells, and the four middle cells of two opposite sides.`,
  'block-proof':
    'Why the corners? Add the top row, bottom row and diagonals. Take away the middle columns. That leaves 2 sums, and just the corners, each counted twice.',
  'which-number': 'This is a magic square, and you are not told its sum. What goes in the top right corner?',
  'other-corner': ({ value }: Given<'value'>) =>
    `A good trick, but the wrong corner: ${value} goes in the one that touches neither side cell. Look for two lines that cross at a gap.`,
  'lines-differ': ({ rest, other }: Given<'rest' | 'other'>) =>
    `The bottom row and the right column share a gap. Without it the row has ${rest}, and your column has ${other}. They must be equal.`,
  'crossing-found': ({ rest, known, value }: Given<'rest' | 'known' | 'value'>) =>
    `The bottom row and the right column share a gap, so the rest of each makes ${rest}. That leaves ${rest} - ${known} = ${value}.`,
};

const siamese = {
  laps: ({ n }: Given<'n'>) =>
    `Start at the top middle. Step up and right, wrapping round the edges. After ${n} numbers the way is blocked: that is one lap. Drop down one and start the next.`,
  'base-and-place': ({ n, bases }: Given<'n'> & Listed<'bases'>) =>
    `Why is that magic? Split each number in two: the base that its lap counts on from (${bases.join(', ')}), and its place in the lap (1 to ${n}).`,
  'every-base': ({ baseTotal }: Given<'baseTotal'>) =>
    `Here are just the bases. A lap runs on a slant, so it visits each row and column once. They all get one of each base, which makes ${baseTotal}.`,
  'every-place': ({ n, baseTotal, placeTotal, sum }: Given<'n' | 'baseTotal' | 'placeTotal' | 'sum'>) =>
    `Now just the places. Each lap starts 2 down and 1 left of the one before. As ${n} is odd, the 1s reach every row and column, and so do the rest. That adds ${placeTotal} to the ${baseTotal}, making ${sum}.`,
  'falling-diagonal': ({ sum }: Given<'sum'>) =>
    `That leaves the diagonals. This one crosses every lap once, and in this square it has one of each place too. So it makes ${sum}.`,
  'rising-diagonal': ({ n, base, baseTotal }: Given<'n' | 'base' | 'baseTotal'>) =>
    `This one is a whole lap, so it has one base ${n} times. Only the middle base, ${base}, makes ${baseTotal} that way. Starting at the top middle puts that lap here.`,
  'which-lap': ({ n }: Given<'n'>) => `You walk a ${n}×${n} square. Which numbers land on this diagonal?`,
  'other-lap': ({ made, sum }: Given<'made' | 'sum'>) =>
    `That lap adds up to ${made}, and a line needs ${sum}. It lands somewhere else. Which lap is the middle one?`,
  'middle-lap': ({ sum }: Given<'sum'>) =>
    `It is the middle lap, the only one that adds up to ${sum}. The laps before it are too small, and those after it too big.`,
};

/** What each screen of a lesson says. With its picture and buttons, it must fit the smallest phone. */
export const teaching = { ...sum, ...centre, ...newFromOld, ...tricks, ...siamese };
