import { Mistake } from '@magic-square/core/errors';
import type { Words } from '@magic-square/words';
import { english, localeOf } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import {
  type AutocompleteInteraction,
  RESTJSONErrorCodes as Code,
  type Interaction,
  type RepliableInteraction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Busy, codeOf, explanationOf, isExpected } from '../errors.js';
import { Answer } from './answer.js';
import type { Command } from './command.js';
import type { Services } from './context.js';
import { prefixOf } from './custom-id.js';
import { DoubleTaps } from './double-taps.js';
import type { Feature } from './feature.js';
import type { Suggest } from './fields.js';
import { clip, literal } from './message.js';
import { isRefusal } from './wire.js';

/** Enough to cover what a resumed gateway session could deliver again. */
const REMEMBERED_INTERACTIONS = 20_000;
const [MAX_SUGGESTIONS, MAX_SUGGESTION_LENGTH] = [25, 100];

/** For the log, so without the options or the fields of a custom id, which hold what a user typed. */
function nameOf(interaction: RepliableInteraction): string {
  if ('customId' in interaction) return prefixOf(interaction.customId);
  const subcommand = interaction.isChatInputCommand() && interaction.options.getSubcommand(false);
  return subcommand ? `${interaction.commandName} ${subcommand}` : interaction.commandName;
}

/** The one way in for every interaction, and the one boundary at which errors become replies. */
export class Router {
  readonly #features: readonly Feature[];
  readonly #services: Services;
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  readonly #doubleTaps = new DoubleTaps();

  constructor(features: readonly Feature[], services: Services) {
    this.#features = features;
    this.#services = services;
  }

  route(interaction: Interaction): void {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    this.#services.tasks.start(`interaction ${interaction.id}`, () =>
      interaction.isAutocomplete() ? this.#suggest(interaction) : this.#answer(interaction),
    );
  }

  #command(name: string): Command | undefined {
    return this.#features.find(({ command }) => command.name === name)?.command;
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    let choices: ReturnType<Suggest> = [];
    try {
      choices =
        this.#command(interaction.commandName)?.suggest(
          interaction,
          wordsFor(localeOf(interaction.locale)),
        ) ?? [];
    } finally {
      await interaction.respond(
        choices
          .slice(0, MAX_SUGGESTIONS)
          .map((choice) => ({ ...choice, name: clip(choice.name, MAX_SUGGESTION_LENGTH) })),
      );
    }
  }

  async #answer(interaction: RepliableInteraction): Promise<void> {
    const { log, connection, work } = this.#services;
    const answer = new Answer(interaction, connection, work.paint);
    const words = wordsFor(answer.locale);
    const about = { interaction: interaction.id, to: nameOf(interaction) };
    const start = performance.now();
    const logAnswer = (outcome: string) =>
      log.info({ ...about, ms: Math.round(performance.now() - start), outcome }, 'Answered');
    try {
      if (this.#services.tasks.isClosing) throw new Busy('restarting');
      const isSecondTap = this.#doubleTaps.isSecondTap(interaction);
      if (isSecondTap) await answer.acceptQuietly();
      else await this.#doubleTaps.answering(interaction, () => this.#dispatch(interaction, answer, words));
      logAnswer(isSecondTap ? 'second-tap' : 'ok');
    } catch (err) {
      if (isRefusal(err, Code.UnknownInteraction, Code.InvalidWebhookToken, Code.UnknownWebhook)) {
        log.warn({ ...about, err }, 'Discord no longer accepts an answer to this interaction');
        return;
      }
      if (!isExpected(err)) log.error({ ...about, err }, 'An interaction failed');
      await answer.tell(literal(explanationOf(err, words)));
      logAnswer(codeOf(err));
    } finally {
      answer.dispose();
    }
  }

  #dispatch(interaction: RepliableInteraction, answer: Answer, words: Words): Promise<void> {
    const context = { ...this.#services, answer, words };
    let handled: Promise<void> | undefined;
    if (interaction.isChatInputCommand()) {
      handled = this.#command(interaction.commandName)?.run({ ...context, interaction });
    } else if (interaction.isMessageContextMenuCommand()) {
      const feature = this.#features.find(
        ({ messageCommand }) => messageCommand?.name(english) === interaction.commandName,
      );
      handled = feature?.messageCommand?.run({ ...context, interaction });
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const wanted = prefixOf(interaction.customId);
      const component = this.#features
        .flatMap(({ components = [] }) => components)
        .find(({ prefix }) => prefix === wanted);
      if (!component) throw new Mistake({ code: 'stale-button' });
      handled = component.run({ ...context, interaction });
    }
    if (!handled) throw new Mistake({ code: 'unknown-command' });
    return handled;
  }
}
