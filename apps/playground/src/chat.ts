import {
  ACKNOWLEDGE_WITHIN_MS,
  Actor,
  ClientRefusal,
  type FakeDiscord,
  type FileValue,
  type Interaction,
  isPrivate,
  isThinking,
  type Message,
  makeUser,
  type OptionValues,
  type Role,
  type User,
} from '@magic-square/fake-discord';
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import {
  type Argument,
  findRunnable,
  readArguments,
  runnablesOf,
  typedValue,
  usageOf,
} from './command-line.js';
import { describedIn, LANGUAGES } from './languages.js';
import type { Action, Feedback, Person, SentFile, ShownChannel, ShownMessage } from './protocol.js';
import { ROLE } from './role.js';
import { suggest } from './suggest.js';

const EXAMPLES = [
  '/magic 7 horse',
  '/magic 25',
  '/explain 5 merzirac',
  '/check 1 8 6 / 3 5 7 / 4 9 2',
  '/solve 8 _ 6 / _ 5 _ / 4 _ _',
  '/quiz play',
  '/daily',
  '/practice',
  '/help',
];

const SHOWN_MESSAGES = 100;

// Fixed ids, so that scores are still there after a restart.
const SERVER = { id: '900000000000000001', guildId: '900000000000000000' };
const ASSISTANTS: Role = { ...ROLE, guildId: SERVER.guildId };
const USERS: User[] = [
  {
    ...makeUser('Teacher', PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageMessages),
    id: '900000000000000011',
  },
  { ...makeUser('Student 1'), id: '900000000000000012' },
  { ...makeUser('Student 2'), id: '900000000000000013', roles: [ASSISTANTS] },
];

/** One channel of the local Discord, as its test users see and use it. */
export class Chat {
  readonly #discord: FakeDiscord;
  readonly #actors: Actor[];

  constructor(discord: FakeDiscord) {
    this.#discord = discord;
    const channel = discord.addChannel(SERVER);
    discord.addRole(ASSISTANTS.guildId, ASSISTANTS.name, ASSISTANTS.id);
    this.#actors = USERS.map((user) => new Actor(discord, { ...user }, channel));
  }

  actor(index: number): Actor | undefined {
    return this.#actors[index];
  }

  view(actor: Actor): ShownChannel {
    const locale = localeOf(actor);
    return {
      people: USERS.map(personOf),
      messages: actor.messages
        .slice(-SHOWN_MESSAGES)
        .map((message) => shown(message, this.#discord.bot, actor.user)),
      messageCommands: this.#discord.commands
        .filter(({ type }) => type === ApplicationCommandType.Message)
        .map(({ name, name_localizations: names }) => ({
          name,
          label: (names as Record<string, string> | null)?.[locale] ?? name,
        })),
      languages: LANGUAGES,
      locale,
      examples: EXAMPLES,
    };
  }

  async act(actor: Actor, action: Action): Promise<Feedback> {
    try {
      if (action.type === 'suggest') return await this.#suggest(actor, action.text);
      const interaction = this.#perform(actor, action);
      if (!interaction) return {};
      if (!(await this.#acknowledged(interaction))) return { error: 'The application did not respond.' };
      return interaction.modal ? { form: { token: interaction.token, modal: interaction.modal } } : {};
    } catch (error) {
      if (error instanceof ClientRefusal) return { error: error.message };
      throw error;
    }
  }

  #perform(actor: Actor, action: Exclude<Action, { type: 'suggest' }>): Interaction | undefined {
    if (action.type === 'language') {
      actor.user.locale = action.locale;
      return void this.#discord.emit('change');
    }
    if (action.type === 'send') {
      const { text, file } = action;
      return this.#send(actor, text, file && fileValueOf(file));
    }
    if (action.type === 'submit') {
      const opener = this.#discord.interactions.get(action.token);
      if (!opener) throw new ClientRefusal('That form has expired. Copy what you typed, and open it again.');
      const values = Object.entries(action.values).map(([id, value]) => [
        id,
        typeof value === 'string' ? value : fileValueOf(value),
      ]);
      return actor.submit(opener, Object.fromEntries(values));
    }
    const message = actor.messages.find(({ id }) => id === action.message);
    if (!message) throw new ClientRefusal('That message is gone.');
    if (action.type === 'click') return actor.click(message, action.customId, action);
    if (action.type === 'select') return actor.select(message, action.customId, [action.value]);
    if (action.type === 'messageCommand') return actor.messageCommand(action.name, message);
    if (isPrivate(message)) this.#discord.messages.delete(message);
    return undefined;
  }

  #send(actor: Actor, line: string, file: FileValue | undefined): Interaction | undefined {
    if (!line.trimStart().startsWith('/')) return void actor.say(line, file ? [file] : []);
    const runnables = this.#runnables(actor);
    const found = findRunnable(runnables, line);
    if (!found) {
      const near = runnables.filter(({ path }) => path.startsWith(line.trim().slice(1).split(/\s/)[0] ?? ''));
      throw new ClientRefusal(
        `Choose a command: ${(near.length > 0 ? near : runnables).map(({ path }) => `/${path}`).join(', ')}.`,
      );
    }
    const { runnable, from } = found;
    const { given, extra } = readArguments(runnable, line, from);
    if (extra.length > 0)
      throw new ClientRefusal(`No option takes "${extra.join(' ')}". Type ${usageOf(runnable)}`);
    const fileOption = runnable.options.find(({ type }) => type === ApplicationCommandOptionType.Attachment);
    if (file && !fileOption) throw new ClientRefusal(`/${runnable.path} takes no file. Remove it first.`);
    return actor.command(runnable.path, {
      ...valuesOf(given, actor),
      ...(file && fileOption && { [fileOption.name]: file }),
    });
  }

  #suggest(actor: Actor, line: string): Promise<Feedback> {
    return suggest(this.#runnables(actor), line, async (path, given, focused) => {
      const typing = actor.autocomplete(path, valuesOf(given, actor), focused);
      await this.#acknowledged(typing);
      return typing.choices ?? [];
    });
  }

  #runnables(actor: Actor) {
    return runnablesOf(describedIn(localeOf(actor), this.#discord.commands));
  }

  #acknowledged(interaction: Interaction): Promise<unknown> {
    return this.#discord.until(() => interaction.response, ACKNOWLEDGE_WITHIN_MS).catch(() => false);
  }
}

function valuesOf(given: readonly Argument[], actor: Actor): OptionValues {
  return Object.fromEntries(given.map((argument) => [argument.option.name, sentValue(argument, actor)]));
}

function sentValue({ option, text }: Argument, { channel }: Actor): OptionValues[string] {
  // There is one channel, so any channel option means this one.
  if (option.type === ApplicationCommandOptionType.Channel) return channel;
  const isRole = option.type === ApplicationCommandOptionType.Role;
  return isRole && text.replace(/^@/, '').toLowerCase() === ASSISTANTS.name.toLowerCase()
    ? ASSISTANTS
    : typedValue(option, text);
}

const localeOf = ({ user }: Actor) => user.locale ?? 'en-US';

const personOf = ({ id, username }: User): Person => ({ id, name: username });

function shown(message: Message, bot: User, reader: User): ShownMessage {
  const { id, author, origin, content, attachments, components, edited } = message;
  return {
    id,
    author: personOf(author),
    fromBot: author === bot,
    command: origin?.name ? { name: origin.name, by: personOf(origin.user) } : null,
    content,
    files: attachments.map(({ id: fileId, filename, size, description = '' }) => ({
      name: filename,
      url: `/files/${fileId}/${encodeURIComponent(filename)}`,
      size,
      description,
    })),
    components,
    isLayout: (message.flags & MessageFlags.IsComponentsV2) !== 0,
    isForReader: origin?.user === reader,
    mentionsSuppressed: message.mentionsSuppressed,
    isPrivate: isPrivate(message),
    isThinking: isThinking(message),
    edited,
  };
}

const fileValueOf = ({ name, base64 }: SentFile): FileValue => ({
  filename: name,
  data: Buffer.from(base64, 'base64'),
});
