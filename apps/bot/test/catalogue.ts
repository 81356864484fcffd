// Every piece of text in a language's catalogue, including those that no test makes it say.
import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vitest/node';

/** What stands for a value that a message is given. */
const VALUE = '0';

function textsIn(node) {
  if (typeof node !== 'object' || node === null || node.type === 'ImportDeclaration') return [];
  if (node.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  if (node.type === 'Property') return textsIn(node.value);
  if (node.type === 'TemplateLiteral')
    return [node.quasis.map(({ value }) => value.cooked).join(VALUE), ...textsIn(node.expressions)];
  return Object.values(node).flatMap(textsIn);
}

/** The lexicon and the glossary hold what is typed, not what is said. */
export function catalogueOf(locale) {
  const root = new URL(`../../../packages/words/dist/${locale}/`, import.meta.url);
  return readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith('.js') && !/^(?:lexicon|glossary)/.test(file))
    .flatMap((file) =>
      textsIn(parseAst(readFileSync(new URL(file, root), 'utf8'))).map((text) => ({ file, text })),
    );
}
