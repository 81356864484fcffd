import { Mistake } from '@magic-square/core/errors';
import { wordsFor } from '@magic-square/words/languages';
import { ButtonStyle } from 'discord.js';
import { WEEK_MS, weekOf } from '../../clock.js';
import { command, commandGroup } from '../../discord/command.js';
import type { CommandContext, ComponentContext } from '../../discord/context.js';
import { ownOrCopy, typedText } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { choiceField, withDefault } from '../../discord/fields.js';
import { button, modal } from '../../discord/message.js';
import { ALL_TIME } from '../../store/scores.js';
import { sharedLocale } from '../chosen.js';
import { streakOf, todayFor } from '../daily/today.js';
import { displayNameOf, playerNames } from '../names.js';
import { serverOf } from '../servers.js';
import { answerRound, startGame, stopGame } from './play.js';
import type { Period } from './score-views.js';
import { leaderboardView, statsView } from './score-views.js';
import { againId, pickId, SETTINGS, typedId, typeId } from './settings.js';

const LEADERBOARD_LENGTH = 10;

const forgetId = new CustomId('quiz:1:forget', {});

const period = withDefault(choiceField(['week', 'last-week', 'all-time']), 'week');

export const quiz: Feature = {
  command: commandGroup('quiz', (words) => words.bot.quiz.commands.description, [
    command({
      name: 'play',
      about: (words) => words.bot.quiz.commands.play,
      options: SETTINGS,
      run: startGame,
    }),
    command({ name: 'stop', about: (words) => words.bot.quiz.commands.stop, options: {}, run: stopGame }),
    command({
      name: 'leaderboard',
      about: (words) => words.bot.quiz.commands.leaderboard,
      options: { period },
      run: leaderboard,
    }),
    command({ name: 'stats', about: (words) => words.bot.quiz.commands.stats, options: {}, run: stats }),
    command({
      name: 'forget',
      about: (words) => words.bot.quiz.commands.forget,
      options: {},
      run: offerToForget,
    }),
  ]),

  components: [
    on(pickId, (context, { option, ...key }) => answerRound(context, key, { option })),
    on(typeId, ({ answer, words }, key) => {
      const { title, answer: label } = words.bot.quiz.form;
      return answer.showModal(modal(title(key.round), typedId.encode(key), [{ id: 'answer', label }]));
    }),
    on(typedId, (context, key) => answerRound(context, key, { typed: typedText(context, 'answer') })),
    on(againId, startGame),
    on(forgetId, forget),
  ],
};

async function leaderboard(context: CommandContext, { period }: { period: Period }): Promise<void> {
  const { interaction, answer, store, clock } = context;
  if (!interaction.guildId) throw new Mistake({ code: 'leaderboard-needs-server' });
  answer.expect('public');
  const server = await serverOf(context);
  if (!server) throw new Mistake({ code: 'server-set-aside' });
  const week = weekOf(clock.now(), await store.schedules.zone(server));
  const since = { week, 'last-week': week - WEEK_MS, 'all-time': ALL_TIME }[period];
  const board = await store.scores.leaderboard(server, since, LEADERBOARD_LENGTH, interaction.user.id);
  const listed = board.top.map(({ userId }) => userId);
  const names = new Map(await playerNames(context, server, listed));
  names.set(interaction.user.id, displayNameOf(interaction));
  await answer.send('public', leaderboardView(period, board, names, wordsFor(await sharedLocale(context))));
}

async function stats(context: CommandContext): Promise<void> {
  const { interaction, answer, store, words } = context;
  const streak = await streakOf(store, await todayFor(context));
  const { id } = interaction.user;
  await answer.send(
    'private',
    statsView(await store.scores.history(id), await store.sittings.ratings(id), streak, words),
  );
}

function offerToForget({ answer, words }: CommandContext): Promise<void> {
  const { question, confirm } = words.bot.quiz.forget;
  return answer.send('private', {
    content: question,
    rows: [[{ ...button(confirm, forgetId.encode({})), style: ButtonStyle.Danger }]],
  });
}

async function forget(context: ComponentContext): Promise<void> {
  const { interaction, answer, store, words } = context;
  await store.erasure.forgetUser(interaction.user.id);
  await answer.send(ownOrCopy(context), { content: words.bot.quiz.forget.done });
}
