import { LEXICONS } from '@magic-square/words/lexicons';
import { withoutAccents } from './characters.js';

/** Statements of C, C++, Java, JavaScript and Python that no homework and no program's output has. */
const STATEMENT =
  /#include ?[<"]|\b(?:for|while|if) ?\([^)\n]{0,80}[;<>=%]|\bfor \w+ in \w+[(:]|\b(?:def|function|void|int) \w+ ?\(|\b(?:while|if|elif) \w[^\n]{0,80}[<>=%][^\n]{0,80}:\s*$|\b(?:printf?|println|scanf|console\.log)\(|\bcout ?<<|\w\[\w[^\]\n]{0,20}\]\[\w[^\]\n]{0,20}\] ?= ?[a-z]|\w ?(?:\+\+|\+=)/gm;

const FEWEST_STATEMENTS = 3;

/** If the text is a program, the first line that shows it. */
export function firstLineOfCode(text: string): string | undefined {
  const head = text.slice(0, 20_000);
  const statements = [...head.matchAll(STATEMENT)];
  if (statements.length < FEWEST_STATEMENTS) return undefined;
  return head
    .slice(head.lastIndexOf('\n', statements[0].index) + 1)
    .split('\n', 1)[0]
    .trim();
}

export function mentionsProgram(text: string): boolean {
  const plain = withoutAccents(text.slice(0, 20_000)).toLowerCase();
  return Object.values(LEXICONS).some(({ programming }) => programming.test(plain));
}
