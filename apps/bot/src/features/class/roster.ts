// Who is in the class. Discord gives a bot no list of members without a privileged intent, so pupils join.

import { Mistake } from '@magic-square/core/errors';
import { wordsFor } from '@magic-square/words/languages';
import type { Audience } from '../../discord/answer.js';
import { type AnyContext, type ComponentContext, selectedValue } from '../../discord/context.js';
import { on } from '../../discord/feature.js';
import { button, clip, lines, menu, subtext } from '../../discord/message.js';
import { sharedLocale } from '../chosen.js';
import { taughtServer } from '../managing.js';
import { memberNames, rememberName } from '../names.js';
import { type Names, nameIn, plainNameIn } from '../ranking.js';
import { serverOf } from '../servers.js';
import { inviteId, joinId, removeId, rosterId } from './ids.js';

export const MOST_PUPILS = 1000;
/** What a menu holds. */
const PAGE = 25;

export async function enrol(context: AnyContext, guildId: string): Promise<void> {
  await Promise.all([
    context.store.rosters.join(guildId, context.interaction.user.id),
    rememberName(context, guildId),
  ]);
}

/** As they are called now, or else as they were when they were last here. */
export async function pupilNames(
  { interaction, store }: AnyContext,
  guildId: string,
  ids: readonly string[],
): Promise<Names> {
  const some = ids.slice(0, MOST_PUPILS);
  const [earlier, present] = await Promise.all([
    store.names.of(guildId, some),
    memberNames(interaction.guild, some),
  ]);
  return new Map([...earlier, ...present]);
}

export async function showRoster(
  context: AnyContext,
  audience: Audience,
  wantedPage = 0,
  removedId?: string,
): Promise<void> {
  const { answer, store, words } = context;
  const { heading, howToJoin, remove, removed, invite, page: pageLabel } = words.bot.classroom.roster;
  const guildId = await taughtServer(context);
  const ids = await store.rosters.of(guildId, MOST_PUPILS);
  const names = await pupilNames(context, guildId, removedId ? [removedId, ...ids] : ids);
  const nameOf = (id: string) => plainNameIn(names, id, words);

  const pages = Math.max(1, Math.ceil(ids.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const shown = ids
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .slice(page * PAGE, (page + 1) * PAGE);
  const options = shown.map((id) => ({ label: clip(nameOf(id), 100), value: id }));
  const next = (page + 1) % pages;
  await answer.send(audience, {
    content: lines(
      removedId && removed(nameIn(names, removedId, words)),
      heading(ids.length),
      shown.map((id) => nameIn(names, id, words)).join(' · '),
      subtext(howToJoin),
    ),
    rows: [
      ...(shown.length > 0 ? [[menu(remove, removeId.encode({ page }), options)] as const] : []),
      [
        button(invite, inviteId.encode({}), { primary: true }),
        ...(pages > 1 ? [button(pageLabel(next + 1, pages), rosterId.encode({ page: next }))] : []),
      ],
    ],
  });
}

async function invite(context: ComponentContext): Promise<void> {
  context.answer.expect('public');
  await taughtServer(context);
  const { invitation, join } = wordsFor(await sharedLocale(context)).bot.classroom.roster;
  await context.answer.send('public', {
    content: invitation,
    rows: [[button(join, joinId.encode({}), { primary: true })]],
  });
}

export const rosterComponents = [
  on(rosterId, (context, { page }) => showRoster(context, 'in place', page)),
  on(removeId, async (context, { page }) => {
    await context.store.rosters.remove(await taughtServer(context), selectedValue(context) ?? '');
    await showRoster(context, 'in place', page, selectedValue(context));
  }),
  on(inviteId, invite),
  on(joinId, async (context) => {
    context.answer.expect('private');
    const guildId = await serverOf(context);
    if (!guildId) throw new Mistake({ code: 'needs-server' });
    await enrol(context, guildId);
    await context.answer.tell(context.words.bot.classroom.roster.joined);
  }),
];
