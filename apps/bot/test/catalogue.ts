// Every piece of text in a language's catalogue, including those that no test makes it say.
import { readdirSync, readFileSync } from 'node:fs';

/** A comment, a regular expression, a string, a part of a template, or a brace. */
const IN_CODE =
  /\/\/.*|\/\*[\s\S]*?\*\/|(?<=[(,=:]\s*)\/(?:\\.|[^/\n])+\/|'((?:\\.|[^'])*)'|"((?:\\.|[^"])*)"|[`{}]/g;
const IN_TEMPLATE = /((?:\\.|[^`\\])*?)(`|\$\{)/y;

const unescaped = (text) => text.replaceAll('\\n', '\n').replaceAll('\\`', '`');

/** In a template, 0 stands for each value. */
function textsIn(source) {
  const texts = [];
  // For each open brace, the template so far that it interrupts, if any.
  const open = [];
  for (let token = IN_CODE.exec(source); token; token = IN_CODE.exec(source)) {
    const [mark, single, double] = token;
    if (single ?? double) texts.push(single ?? double);
    if (mark === '{') open.push(undefined);
    const soFar = mark === '`' ? '' : mark === '}' ? open.pop() : undefined;
    if (soFar === undefined) continue;
    IN_TEMPLATE.lastIndex = IN_CODE.lastIndex;
    const [, part, end] = IN_TEMPLATE.exec(source);
    IN_CODE.lastIndex = IN_TEMPLATE.lastIndex;
    if (end === '`') texts.push(soFar + part);
    else open.push(`${soFar}${part}0`);
  }
  return texts.map(unescaped);
}

/** The lexicon and the glossary hold what is typed, not what is said. */
export function catalogueOf(locale) {
  const root = new URL(`../../../packages/words/dist/${locale}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith('.js') && !/^(?:lexicon|glossary)/.test(file))
    .flatMap((file) => textsIn(readFileSync(new URL(file, root), 'utf8')).map((text) => ({ file, text })));
}
