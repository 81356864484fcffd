import { createInterface } from 'node:readline';
import { buildSquares, CLASSIC_WALKS, shortfall } from '@magic-square/core/construct';
import { Mistake } from '@magic-square/core/errors';
import { formatText } from '@magic-square/core/text';
import { whole } from '../arguments.js';
import { print, printLines } from '../io.js';
import { worded, words } from '../language.js';

const [USUAL_ORDER, USUAL_COUNT] = ['5', '1'];

/** Resolves to the next line, or to nothing once input has ended. */
type Ask = (prompt: string) => Promise<string | undefined>;

export async function menu(): Promise<void> {
  const { entry, exit, askChoice } = words.cli.menu;
  const entries = CLASSIC_WALKS.map(
    ({ id }, i) => `${i + 1}  ${entry(words.building.name(id), words.methods[id].rule)}`,
  );
  const prompt = ['', ...entries, `0  ${exit}`, askChoice].join('\n');
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const ask: Ask = async (question) => {
    await print(question);
    const { value } = await lines.next();
    return value?.normalize('NFKC').trim();
  };
  for (let choice = await ask(prompt); choice !== undefined && choice !== '0'; choice = await ask(prompt)) {
    try {
      if (choice !== '') await serve(choice, ask);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      console.error(worded(error));
    }
  }
  process.stdin.destroy();
}

async function serve(choice: string, ask: Ask): Promise<void> {
  const { askOrder, askCount, heading } = words.cli.menu;
  const walk = CLASSIC_WALKS[Number(choice) - 1];
  if (!walk)
    throw new Mistake({
      code: 'not-on-menu',
      text: choice,
      choices: [...CLASSIC_WALKS.map((_, i) => i + 1), 0],
    });
  const order = await ask(askOrder(USUAL_ORDER));
  if (order === undefined) return;
  const n = whole('order')(order || USUAL_ORDER);
  const count = walk.onlySquare ? 1 : whole('count')((await ask(askCount(USUAL_COUNT))) || USUAL_COUNT);

  const request = { n, method: walk.id, count };
  let found = 0;
  for (const built of buildSquares(request)) {
    await print(`\n${heading(n, built)}\n${formatText(built.square)}`);
    found++;
  }
  const note = shortfall(request, found, words);
  if (note) await printLines(['', note]);
}
