import { MOST_LINES } from '../limits.js';
import { block } from './block.js';

const ENVIRONMENT =
  /\\begin\{(?:array|tabular)\}\s*(?:\[\w\])?\{(?:[^{}]|\{[^{}]{0,20}\}){0,5000}\}|\\(?:begin|end)\{\w{1,20}\*?\}|\\[pb]?matrix\b|\$\$|\\[[\]]/;
const ROW_END = /\\\\(?:\[[\w.]{1,9}\])?|\\cr\b|\\tabularnewline/;

export function fromLatex(text: string): string {
  // Dollars round a formula, which are not the dollars before two prices.
  const undelimited = (part: string) => part.replace(/(?<!\\)\$([^$\n]{0,60}[^$\s\\])\$(?!\d)/g, '$1');
  if (!text.includes('\\')) return undelimited(text);
  return text
    .split(ENVIRONMENT, MOST_LINES)
    .map((part) => {
      const isTable = part.includes('&') && (ROW_END.test(part) || /^[^\n]*$/.test(part.trim()));
      if (!isTable) return withoutMacros(undelimited(part));
      const rows = part.replace(/\s+/g, ' ').split(ROW_END);
      return block(rows.map((row) => withoutMacros(row).replace(/[{}$]/g, '')));
    })
    .join('\n');
}

function withoutMacros(text: string): string {
  return text
    .replace(/(?<=\d)(?=\\[dt]?frac)/g, ' ')
    .replace(
      /\\[dt]?frac ?(?:\{([^{}]{1,200})\} ?\{([^{}]{1,200})\}|(\d)(\d))/g,
      (_, top, bottom, one, other) =>
        /.[+-]/.test(top ?? '') ? `(${top})/${bottom}` : `${top ?? one}/${bottom ?? other}`,
    )
    .replace(
      /\\(?:[hv]?phantom|[hv]space\*?|cline|(?:cell|text)?color|rule(?:\[[^\]]{0,20}\])?\{[^{}]{0,20}\})\{[^{}]{0,40}\}/g,
      '',
    )
    .replace(
      /\\(?:(?:black)?square|Box|cdot|_|blank|bullet|ast|(?:big)?circ|dotfill|hrulefill|textunderscore)(?![a-z])/g,
      '_',
    )
    .replace(/\\(?:big)?triangle(?:up)?\b/g, '△')
    .replace(/\\(?:big)?star\b/g, '☆')
    .replace(/\\(?:make|frame)box(?:\[[^\]]{0,20}\]|\([^)]{0,20}\)){0,2}/g, '\\mbox')
    .replace(/\\[lc]?dots/g, '…')
    .replace(/\\times/g, '×')
    .replace(/\\(?:left|right)(?:[()[\]|.]|\\[{}])/g, '')
    .replace(
      /\\(?:math\w{2,3}|text\w{0,2}|boxed|underbar|fbox|mbox|underline|emph) ?\{([^{}]{0,200})\}/g,
      '$1',
    )
    .replace(
      /\\(?:hline|\w{3,6}rule|q?quad|(?:math)?strut|null|hfill?|(?:en|thin|nobreak)?space|displaystyle|centering|item|[Ll]arge|bf)\b|\\[,;:! ()]|~/g,
      ' ',
    )
    .replace(/\\([{}$%])/g, '$1');
}
