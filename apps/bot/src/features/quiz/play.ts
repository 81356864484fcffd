import { randomBytes, randomInt } from 'node:crypto';
import { Mistake } from '@magic-square/core/errors';
import type { GivenAnswer } from '@magic-square/core/play';
import { askedBy, judge, LEVEL_OF, quizPoints, refuseBeginnerWalk } from '@magic-square/core/play';
import { wordsFor } from '@magic-square/words/languages';
import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { isForcedPrivate, isInstalledInServer } from '../../discord/answer.js';
import { postingPermissions } from '../../discord/connection.js';
import type { AnyContext, CommandContext, ComponentContext } from '../../discord/context.js';
import type { View } from '../../discord/view.js';
import { flag, type GameRow } from '../../store/schema.js';
import { sharedLocale } from '../chosen.js';
import { responseText } from '../figure-view.js';
import { rememberName } from '../names.js';
import { serverOf } from '../servers.js';
import { advanceGame, askRound, holdingGame } from './game-master.js';
import type { RoundKey, Settings } from './settings.js';
import { DEFAULT_SECONDS } from './settings.js';

/** After this, a crash or a stalled reply leaves the first question to the game master. */
const FIRST_QUESTION_LEASE_MS = 10_000;

const soloSlot = ({ interaction }: AnyContext) => `solo:${interaction.user.id}`;
const channelSlot = ({ interaction }: AnyContext) => `channel:${interaction.channelId}`;

export async function startGame(
  context: AnyContext,
  { solo: wantsSolo, method, ...settings }: Settings,
): Promise<void> {
  const { interaction, answer, store, clock, words } = context;
  if (method && !['mixed', 'next-move'].includes(settings.mode))
    throw new Mistake({ code: 'method-needs-next-move' });
  const mode = method ? 'next-move' : settings.mode;
  refuseBeginnerWalk(mode, settings.difficulty);
  // Nobody else would see the game, so it must not take the channel's place.
  const solo = wantsSolo || isForcedPrivate(interaction);
  const audience = solo ? 'private' : 'public';
  answer.expect(audience);
  const locale = solo ? answer.locale : await sharedLocale(context);
  const game: GameRow = {
    ...settings,
    mode,
    method: method ?? null,
    seconds: settings.seconds ?? DEFAULT_SECONDS[settings.difficulty],
    id: randomBytes(8).toString('hex'),
    slot: solo ? soloSlot(context) : channelSlot(context),
    application_id: interaction.applicationId,
    guild_id: await serverOf(context),
    channel_id: interaction.channelId ?? '',
    starter_id: interaction.user.id,
    solo: flag(solo),
    seed: randomInt(2 ** 40),
    round: 1,
    phase: 'ask',
    due_at: clock.now(),
    lease_until: clock.now() + FIRST_QUESTION_LEASE_MS,
    stopped: 0,
    can_post: flag(!solo && botMayPost(context)),
    token: interaction.token,
    locale,
    file_limit: answer.destinationFor(audience).fileLimit,
  };
  if (!(await store.games.create(game))) {
    throw new Mistake({ code: solo ? 'solo-game-running' : 'channel-game-running' });
  }
  // Stored beforehand, so that after a crash the question is put in this reply and not posted again.
  const posted = { message_id: '@original', token: interaction.token };
  const show = async (view: View) => {
    try {
      await answer.send(audience, view, locale);
    } catch (error) {
      await store.games.remove(game.id);
      throw error;
    }
    return posted;
  };

  await holdingGame(context, game.id, () => askRound(context, game, wordsFor(locale), show, posted));
  if (solo && !wantsSolo) await answer.tell(words.bot.quiz.forcedSolo);
  // A solo answer may have come in already.
  advanceGame(context, game.id);
}

function botMayPost({ interaction }: AnyContext): boolean {
  if (!interaction.inGuild()) return interaction.context === InteractionContextType.BotDM;
  return (
    isInstalledInServer(interaction) &&
    interaction.appPermissions.has(postingPermissions(interaction.channel))
  );
}

/** The answer is committed before it is confirmed, and the confirmation does not say whether it is right. */
export async function answerRound(
  context: ComponentContext,
  key: RoundKey,
  given: GivenAnswer,
): Promise<void> {
  const { interaction, answer, store, clock, words } = context;
  const answeredAt = clock.now();
  const [game, round] = await Promise.all([
    store.games.find(key.game),
    store.rounds.find(key.game, key.round),
  ]);
  if (!game || !round || round.closed) return turnAway(context, key);

  const { response, slip } = judge(round.question, given);
  const timeMs = game.seconds * 1000;
  // Until the bot hears that its question has arrived, the round's time has not begun.
  const leftMs = game.phase === 'ask' ? timeMs : Math.min(timeMs, round.deadline - answeredAt);
  const recording = store.rounds.recordAnswer(game, {
    game_id: game.id,
    round: round.number,
    user_id: interaction.user.id,
    guild_id: game.guild_id,
    mode: round.question.mode,
    correct: flag(slip === null),
    points: quizPoints(slip === null, leftMs / timeMs),
    answered_at: answeredAt,
    level: LEVEL_OF[game.difficulty],
    response: JSON.stringify(response),
    slip,
    spent_ms: timeMs - leftMs,
    asked: JSON.stringify(askedBy(round.question)),
  });
  const [recorded] = await Promise.all([recording, rememberName(context, game.guild_id)]);
  if (!recorded) return turnAway(context, key);

  // In a solo game the reveal follows at once, and is the confirmation.
  await (game.solo
    ? answer.acceptQuietly()
    : answer.tell(words.bot.quiz.lockedIn(responseText(response, words))));
  // A token can post only once its interaction is acknowledged, so it is kept only now.
  context.tasks.start(`keep token ${interaction.id}`, async () => {
    await store.games.update(game.id, { token: interaction.token });
    if (game.solo) advanceGame(context, game.id);
  });
}

async function turnAway(
  { interaction, answer, store, words }: ComponentContext,
  { game, round }: RoundKey,
): Promise<void> {
  const repeated = await store.rounds.hasAnswered(game, round, interaction.user.id);
  await answer.tell(repeated ? words.bot.quiz.alreadyAnswered : words.bot.quiz.tooLate);
}

const MODERATOR = [
  PermissionFlagsBits.ManageMessages,
  PermissionFlagsBits.ManageGuild,
  PermissionFlagsBits.ManageChannels,
  PermissionFlagsBits.ModerateMembers,
];

/** Stops the caller's solo game in this channel, or else the channel's game, or else their solo game elsewhere. */
export async function stopGame(context: CommandContext): Promise<void> {
  const { interaction, answer, store, words } = context;
  const games = await store.games.inSlots([soloSlot(context), channelSlot(context)]);
  const mayStop = ({ starter_id }: GameRow) =>
    starter_id === interaction.user.id || interaction.memberPermissions?.any(MODERATOR);
  const stoppable = games.filter(mayStop);
  const here = stoppable.filter(({ channel_id }) => channel_id === interaction.channelId);
  const game = here.find(({ solo }) => solo) ?? here[0] ?? stoppable[0];
  if (!game) throw new Mistake({ code: games.length > 0 ? 'not-your-game' : 'no-game' });
  await store.games.update(game.id, { stopped: 1 });
  await answer.tell(words.bot.quiz.stopped);
  advanceGame(context, game.id);
}
