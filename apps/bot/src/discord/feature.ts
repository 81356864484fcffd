import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { z } from 'zod';
import type { Clock } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import type { Store } from '../store/store.js';
import type { Tasks } from '../tasks.js';
import type { WorkPool } from '../work/pool.js';
import type { Answer, Audience } from './answer.js';
import type { Connection } from './connection.js';
import type { CustomId, Fields } from './custom-id.js';

export interface Services {
  readonly config: Config;
  readonly log: Log;
  readonly clock: Clock;
  readonly work: WorkPool;
  readonly store: Store;
  readonly tasks: Tasks;
  readonly connection: Connection;
}

export interface Context<Interaction> extends Services {
  readonly interaction: Interaction;
  readonly answer: Answer;
}

export type CommandContext = Context<ChatInputCommandInteraction>;
export type ComponentContext = Context<MessageComponentInteraction | ModalSubmitInteraction>;
export type AnyContext = CommandContext | ComponentContext | Context<MessageContextMenuCommandInteraction>;

/** A slash command with everything that belongs to it. */
export interface Feature {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: CommandContext): Promise<void>;
  autocomplete?(interaction: AutocompleteInteraction): APIApplicationCommandOptionChoice[];
  readonly components?: readonly Component[];
  readonly messageCommand?: {
    readonly name: string;
    run(context: Context<MessageContextMenuCommandInteraction>): Promise<void>;
  };
}

/** The handler of a button or a modal. */
export interface Component {
  readonly prefix: string;
  run(context: ComponentContext): Promise<void>;
}

export function on<Shape extends z.ZodRawShape>(
  id: CustomId<Shape>,
  handle: (context: ComponentContext, state: Fields<Shape>) => Promise<void>,
): Component {
  return {
    prefix: id.prefix,
    run: async (context) => handle(context, id.decode(context.interaction.customId)),
  };
}

/** A message changes only for whoever asked for it. Anyone else who presses its buttons gets a private copy. */
export function ownOrCopy({ interaction }: ComponentContext): Audience {
  return interaction.message?.interactionMetadata?.user.id === interaction.user.id ? 'in place' : 'private';
}

export function typedText({ interaction }: ComponentContext, field: string): string {
  return interaction.isModalSubmit() ? interaction.fields.getTextInputValue(field) : '';
}

export const UNKNOWN_COMMAND = 'I do not have that command any more. See /help for the ones I have.';

export function runSubcommand(
  context: CommandContext,
  handlers: Record<string, Feature['run']>,
): Promise<void> {
  const handle = handlers[context.interaction.options.getSubcommand(false) ?? ''];
  return handle ? handle(context) : context.answer.tell(UNKNOWN_COMMAND);
}
