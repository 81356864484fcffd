// What can be done to a magic square that leaves it magic.

import { trace } from '../construct/trace.js';
import { siameseWalk } from '../construct/walking.js';
import { magicConstant, range } from '../square.js';
import { SYMMETRIES } from '../symmetry.js';
import { rotate } from '../transform.js';
import { addition, type Diagram, type Sketch } from './diagram.js';
import { right, type Screen, type TopicLesson, wrong } from './lesson.js';

const N = 3;
const SUM = magicConstant(N);

const original = () => ({ n: N, cells: trace(N, siameseWalk(N), () => true) });

/** With one line marked and added up: the top row, or wherever that has gone. */
function withLine(cells: readonly number[], marked = range(N)): Sketch {
  return { cells, marked, working: [addition(marked.map((cell) => cells[cell]))] };
}

const becoming = (after: Sketch, between = ''): Diagram => ({
  pair: [withLine([...original().cells]), after],
  between,
  hasArrow: true,
});

function changed({ times = 1, plus = 0 }): Diagram {
  const cells = Array.from(original().cells, (value) => value * times + plus);
  const signs = [...(times === 1 ? [] : [`×${times}`]), ...(plus === 0 ? [] : [`+${plus}`])];
  return becoming(withLine(cells), signs.join(' '));
}

function turned(): Screen {
  const cells = [...rotate(original()).cells];
  const topRow = Array.from(original().cells.slice(0, N), (value) => cells.indexOf(value));
  return {
    fact: { code: 'turned', versions: SYMMETRIES.length },
    diagram: becoming(withLine(cells, topRow)),
  };
}

const added = (plus: number): Screen => ({
  fact: { code: 'added', plus, gain: N * plus, sum: SUM + N * plus },
  diagram: changed({ plus }),
});

const multiplied = (times: number): Screen => ({
  fact: { code: 'multiplied', times, sum: SUM * times },
  diagram: changed({ times }),
});

const both = (times: number, plus: number): Screen => ({
  fact: { code: 'evenly-spaced', times, plus, numbers: range(N * N).map((i) => (i + 1) * times + plus) },
  diagram: changed({ times, plus }),
});

export function newFromOldLesson(): TopicLesson {
  const wanted = 36;
  const gain = wanted - SUM;
  const tried = (plus: number) => ({ plus, wanted, gain, sum: SUM + N * plus });
  const [share, centre] = [gain / N, wanted / N];
  return {
    screens: [turned(), added(10), multiplied(2), both(3, 2)],
    question: {
      fact: { code: 'add-what', sum: SUM, wanted },
      diagram: becoming(
        { cells: range(N * N).map(() => '?'), marked: range(N), working: [`?+?+? = ${wanted}`] },
        '+?',
      ),
    },
    options: [
      right(share, { fact: { code: 'gain-shared', ...tried(share) }, diagram: changed({ plus: share }) }),
      wrong(centre, {
        fact: { code: 'start-forgotten', ...tried(centre) },
        diagram: changed({ plus: centre }),
      }),
      wrong(gain, { fact: { code: 'gain-not-shared', ...tried(gain) }, diagram: changed({ plus: gain }) }),
    ],
  };
}
