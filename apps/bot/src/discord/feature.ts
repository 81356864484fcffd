import type { Words } from '@magic-square/words';
import type {
  MessageContextMenuCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from './command.js';
import type { ComponentContext, Context } from './context.js';
import type { CustomId } from './custom-id.js';
import type { Fields, Values } from './fields.js';

/** A slash command with everything that belongs to it. */
export interface Feature {
  readonly command: Command;
  /** Where and to whom it is offered. By default: everywhere, to everyone. */
  readonly placement?: Pick<
    RESTPostAPIChatInputApplicationCommandsJSONBody,
    'default_member_permissions' | 'integration_types' | 'contexts'
  >;
  readonly components?: readonly ComponentHandler[];
  readonly messageCommand?: {
    /** Discord sends back the English one, which therefore never changes. */
    name(words: Words): string;
    run(context: Context<MessageContextMenuCommandInteraction>): Promise<void>;
  };
}

/** The handler of a button or a modal. */
export interface ComponentHandler {
  readonly prefix: string;
  run(context: ComponentContext): Promise<void>;
}

export function on<Of extends Fields>(
  id: CustomId<Of>,
  handle: (context: ComponentContext, state: Values<Of>) => Promise<void>,
): ComponentHandler {
  return {
    prefix: id.prefix,
    run: async (context) => handle(context, id.decode(context.interaction.customId)),
  };
}
