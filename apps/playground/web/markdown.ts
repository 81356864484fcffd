import '@skyra/discord-components-core/discord-code.js';
import '@skyra/discord-components-core/discord-mention.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import '@skyra/discord-components-core/discord-time.js';
import { parse } from 'discord-markdown-parser';
import { html } from 'lit';
import type { Person } from '../src/protocol.js';
import { ROLE } from '../src/role.js';

type Node = ReturnType<typeof parse>[number];

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeText(seconds: number, format: string, locale: string): string {
  if (format !== 'R')
    return new Date(1000 * seconds).toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short' });
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(ahead) >= 1.5 * each) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / length), unit);
}

/** Stands in for an underscore that is a blank, which the parser would pair with the next into italics. */
const BLANK = '\ue000';

/** Discord's Markdown as a template. Lit inserts every string as a text node, so nothing in it can become HTML. */
export function markdown(content: string, mentioned: readonly Person[], locale: string): unknown {
  const draw = (node: Node, i: number, siblings: Node[]): unknown => {
    const inner = Array.isArray(node.content) ? node.content.map(draw) : node.content?.replaceAll(BLANK, '_');
    switch (node.type) {
      case 'strong':
      case 'heading':
        return html`<strong>${inner}</strong>`;
      case 'em':
        return html`<em>${inner}</em>`;
      case 'underline':
        return html`<u>${inner}</u>`;
      case 'strikethrough':
        return html`<s>${inner}</s>`;
      case 'subtext':
        return html`<small>${inner}</small>`;
      case 'inlineCode':
        return html`<discord-code>${inner}</discord-code>`;
      case 'codeBlock':
        // The library's block wraps its lines, which scrambles a square on a phone.
        return html`<pre><code>${inner}</code></pre>`;
      case 'spoiler':
        return html`<discord-spoiler role="button" tabindex="0" @keydown=${revealOnEnter}>${inner}</discord-spoiler>`;
      case 'user':
        return html`<discord-mention>${mentioned.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</discord-mention>`;
      case 'channel':
        return html`<discord-mention type="channel">general</discord-mention>`;
      case 'role':
        return html`<discord-mention type="role">${node.id === ROLE.id ? ROLE.name : 'unknown-role'}</discord-mention>`;
      case 'timestamp':
        return html`<discord-time>${timeText(node.timestamp, node.format, locale)}</discord-time>`;
      case 'br':
      case 'newline':
        return siblings[i - 1]?.type === 'codeBlock' ? '' : '\n';
      case 'everyone':
      case 'here':
        return `@${node.type}`;
      default:
        return inner ?? node.name ?? '';
    }
  };
  return parse(
    content.replace(/(?<![^\s,;/|[(])_+(?![^\s,;/|\])])/g, (run) => BLANK.repeat(run.length)),
    'normal',
  ).map(draw);
}

function revealOnEnter({ key, currentTarget }: KeyboardEvent): void {
  if ((key === 'Enter' || key === ' ') && currentTarget instanceof Element)
    currentTarget.setAttribute('activated', '');
}
