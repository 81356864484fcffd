import type { Words } from '@magic-square/words';
import type {
  Attachment,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  MessageContextMenuCommandInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Clock } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import type { ServerSettings } from '../server-settings.js';
import type { Store } from '../store/store.js';
import type { Tasks } from '../tasks.js';
import type { Answer, Audience } from './answer.js';
import type { Connection } from './connection.js';
import type { Job, Workers } from './job.js';
import type { RemoteView } from './view.js';

export interface Services {
  readonly config: Config;
  readonly log: Log;
  readonly clock: Clock;
  readonly work: Workers;
  readonly store: Store;
  readonly settings: ServerSettings;
  readonly tasks: Tasks;
  readonly connection: Connection;
}

export interface Context<Interaction> extends Services {
  readonly interaction: Interaction;
  readonly answer: Answer;
  /** In the language of whoever is asking. */
  readonly words: Words;
}

export type CommandContext = Context<ChatInputCommandInteraction>;
export type ComponentContext = Context<MessageComponentInteraction | ModalSubmitInteraction>;
export type AnyContext = CommandContext | ComponentContext | Context<MessageContextMenuCommandInteraction>;

/** A message changes only for whoever asked for it. Anyone else who presses its buttons gets a private copy. */
export function ownOrCopy({ interaction }: ComponentContext): Audience {
  return interaction.message?.interactionMetadata?.user.id === interaction.user.id ? 'in place' : 'private';
}

export function typedText({ interaction }: ComponentContext, field: string): string {
  // A form that an earlier release opened may lack the field.
  return interaction.isModalSubmit() && interaction.fields.fields.has(field)
    ? interaction.fields.getTextInputValue(field)
    : '';
}

export function uploadedFile({ interaction }: ComponentContext, field: string): Attachment | undefined {
  return interaction.isModalSubmit() && interaction.fields.fields.has(field)
    ? interaction.fields.getUploadedFiles(field)?.first()
    : undefined;
}

/** Every input of a form, with its id. */
export function typedTexts(context: ComponentContext): [id: string, text: string][] {
  const ids = context.interaction.isModalSubmit() ? [...context.interaction.fields.fields.keys()] : [];
  return ids.map((id) => [id, typedText(context, id)]);
}

export const selectedValue = ({ interaction }: ComponentContext) =>
  interaction.isStringSelectMenu() ? interaction.values[0] : undefined;

/** A view that is built off the event loop. */
export function inWorker<Input>(
  { work, interaction }: AnyContext,
  job: Job<Input>,
  prepare: () => Input | Promise<Input>,
): RemoteView {
  return async (destination) => (await work.run(interaction.user.id, job, destination, prepare))[0];
}
