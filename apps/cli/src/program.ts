import { CUBE_ORDERS, DIRECTIONS, METHODS } from '@magic-square/core/construct';
import type { Mistake } from '@magic-square/core/errors';
import {
  DIFFICULTIES,
  MAX_WORKSHEET_PUZZLES,
  NUMBER_KINDS,
  PUZZLE_ORDERS,
  SEEDED_SHEET_OPTIONS,
} from '@magic-square/core/play';
import { JUDGE_STYLES, parseInteger, parseMove, parsePosition, TEXT_FORMATS } from '@magic-square/core/text';
import { AXES } from '@magic-square/core/transform';
import { PAPERS, STYLES, THEME_NAMES } from '@magic-square/render/choices';
import { DEFAULT_LOCALE, LOCALES } from '@magic-square/words';
import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { choice, oneOf, order, whole } from './arguments.js';
import { CUBE_OUTPUTS, printCube } from './commands/cube.js';
import { explainSquare } from './commands/explain.js';
import { judge } from './commands/judge.js';
import { menu } from './commands/menu.js';
import { FORMATS, printSquares } from './commands/square.js';
import { chooseLanguage, worded, words } from './language.js';
import { HELP, mistakeOf } from './usage.js';

export const BAD_INPUT = 2;
const BUG = 70;

const OPERATIONS = ['rotate', 'reflect', 'complement', 'standardise', 'multiply'];

function withSquareOptions(command: Command): Command {
  const { cli } = words;
  return command
    .argument('<n>', cli.square.n, order)
    .argument('[method]', cli.square.method, 'auto')
    .option('--start <row,col>', cli.square.start, parsePosition)
    .option('--step <move>', cli.square.step, parseMove)
    .option('--break <move>', cli.square.break, parseMove)
    .addOption(choice('--direction <way>', cli.square.direction, DIRECTIONS))
    .option('--seed <number>', cli.square.seed, whole('seed'))
    .addOption(choice('--theme <name>', cli.square.theme, THEME_NAMES));
}

function methodList(): string {
  const { cli, building, methods } = words;
  const entries = METHODS.map(({ id }) => `  ${building.withRule(building.names(id), methods[id].rule)}`);
  return ['', cli.titles.methods, ...entries, '', ...building.aboutNames].join('\n');
}

function buildProgram(): Command {
  const { cli } = words;
  const program = withSquareOptions(new Command('magic-square'))
    .description(cli.about)
    .version(manifest.version, '-V, --version', cli.version)
    .exitOverride()
    .helpOption('-h, --help', cli.help)
    .helpCommand('help [command]', cli.help)
    .configureHelp(HELP)
    .configureOutput({ outputError() {} })
    .enablePositionalOptions()
    .addOption(choice('--format <name>', cli.square.format, FORMATS))
    .option('--out <file>', cli.square.out)
    .option('--count <k>', cli.square.count, whole('count'))
    .option('--sum <s>', cli.square.sum, (text) => parseInteger(text, 'sum'))
    .option('--width <w>', cli.square.width, whole('width'))
    .addOption(choice('--style <name>', cli.square.style, STYLES))
    .addOption(choice('--lang <code>', cli.language, LOCALES).default(DEFAULT_LOCALE))
    .addHelpText('after', methodList)
    .action(printSquares);

  withSquareOptions(program.command('explain'))
    .description(cli.explain.about)
    .option('--out <file>', cli.explain.out)
    .action(explainSquare);

  // These four and `worksheet` are loaded when they run, so that printing a square does not wait for the reader's libraries.
  program
    .command('check')
    .description(cli.check.about)
    .argument('[file]', cli.check.file)
    .option('--sum <s>', cli.solve.sum)
    .option('--product [p]', cli.solve.product)
    .option('--numbers <set>', cli.solve.numbers)
    .option('--json', cli.check.json)
    .action(async (file, options) => (await import('./commands/check.js')).checkSquare(file, options));

  program
    .command('solve')
    .description(cli.solve.about)
    .argument('[file]', cli.solve.file)
    .option('--sum <s>', cli.solve.sum)
    .option('--product [p]', cli.solve.product)
    .option('--numbers <set>', cli.solve.numbers)
    .option('--require <kinds>', cli.solve.require)
    .option('--count', cli.solve.count)
    .addOption(new Option('--all', cli.solve.all).conflicts('count'))
    .option('--json', cli.solve.json)
    .action(async (file, options) => (await import('./commands/solve.js')).solveSquare(file, options));

  program
    .command('read')
    .description(cli.read.about)
    .argument('[file]', cli.read.file)
    .option('--json', cli.read.json)
    .action(async (file, options) => (await import('./commands/read.js')).readPicture(file, options));

  program
    .command('transform')
    .description(cli.transform.about)
    .addArgument(
      new Argument('<operation>', cli.transform.operation)
        .choices(OPERATIONS)
        .argParser(oneOf('<operation>', OPERATIONS)),
    )
    .argument('[files...]', cli.transform.files)
    .option('--turns <k>', cli.transform.turns, whole('count'))
    .addOption(choice('--axis <name>', cli.transform.axis, AXES))
    .addOption(choice('--format <name>', cli.transform.format, TEXT_FORMATS))
    .action(async (operation, files, options) =>
      (await import('./commands/transform.js')).transform(operation, files, options),
    );

  program
    .command('cube')
    .description(cli.cube.about)
    .argument('<n>', cli.cube.n(CUBE_ORDERS), whole('order'))
    .addOption(choice('--format <name>', cli.square.format, CUBE_OUTPUTS))
    .option('--out <file>', cli.square.out)
    .addOption(choice('--theme <name>', cli.square.theme, THEME_NAMES))
    .action(printCube);

  program
    .command('worksheet')
    .description(cli.worksheet.about)
    .requiredOption('--out <file>', cli.worksheet.out)
    .option('--key <file>', cli.worksheet.key)
    .option('--order <n>', cli.worksheet.order(PUZZLE_ORDERS), whole('order'), 3)
    .option('--count <k>', cli.worksheet.count(MAX_WORKSHEET_PUZZLES), whole('count'), 6)
    .addOption(choice('--difficulty <level>', cli.worksheet.difficulty, DIFFICULTIES).default('easy'))
    .addOption(choice('--numbers <kind>', cli.worksheet.numbers, NUMBER_KINDS).default('whole'))
    .addOption(choice('--paper <size>', cli.worksheet.paper, PAPERS).default('a4'))
    .option('--seed <number>', cli.worksheet.seed, whole('seed'))
    .option('--title <text>', cli.worksheet.title)
    .addOption(new Option('--rising', cli.worksheet.rising).implies({ difficulty: 'hard' }))
    .option('--example', cli.worksheet.example)
    .addOption(
      new Option('--square <text>', cli.worksheet.square).conflicts([...SEEDED_SHEET_OPTIONS, 'file']),
    )
    .addOption(new Option('--file <file>', cli.worksheet.file).conflicts(SEEDED_SHEET_OPTIONS))
    .action(async (options) => (await import('./commands/worksheet.js')).writeWorksheet(options));

  program
    .command('judge')
    .description(cli.judge.about)
    .addOption(choice('--style <name>', cli.judge.style, JUDGE_STYLES).makeOptionMandatory())
    .option('--method <name>', cli.judge.method, 'merzirac')
    .option('--compare <output>', cli.judge.compare)
    .action(async (options) =>
      options.compare === undefined
        ? judge(options)
        : (await import('./commands/compare.js')).compare(options),
    );

  program.command('menu').description(cli.menu.about).action(menu);
  return program;
}

/** Not by its class: a package that stays outside the bundle has its own copy of that. */
const isMistake = (error: unknown): error is Mistake => error instanceof Error && 'fact' in error;

/** Does what the arguments say, and leaves its status in `process.exitCode`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    const given = await chooseLanguage(args);
    await buildProgram().parseAsync(given, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && /^commander\.(?:help|version)/.test(error.code)) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    } else if (isMistake(error) || error instanceof CommanderError) {
      console.error(`magic-square: ${worded(isMistake(error) ? error : mistakeOf(error))}`);
      process.exitCode = BAD_INPUT;
    } else {
      // Not 1, which `check` uses for "not magic".
      console.error(error);
      process.exitCode = BUG;
    }
  }
}
