import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { FakeDiscord } from './discord.js';
import type { Interaction, Trigger } from './interaction.js';
import { attachmentPayload, type Message, messagePayload } from './messages.js';
import { ClientRefusal, type FileValue, type OptionValues, optionsPayload } from './options.js';
import { type CommandOption, isSubcommand, type RegisteredCommand } from './schema/commands.js';
import type { Modal } from './schema/components.js';
import type { Channel, User } from './world.js';

/** A person in a channel, doing what Discord's client lets them do. */
export class Actor {
  readonly user: User;
  readonly channel: Channel;
  readonly #discord: FakeDiscord;

  constructor(discord: FakeDiscord, user: User, channel: Channel) {
    this.#discord = discord;
    this.user = user;
    this.channel = channel;
  }

  /** The channel as this person sees it. */
  get messages(): Message[] {
    return this.#discord.messages.visibleTo(this.user, this.channel);
  }

  say(content: string, files: readonly FileValue[] = []): Message {
    const uploads = files.map((file, index) => ({ ...file, index: `${index}` }));
    return this.#discord.messages.create(
      { channel: this.channel, author: this.user, origin: undefined },
      { content },
      uploads,
    );
  }

  forward(message: Message): Message {
    return this.#discord.messages.forward(message, this.user, this.channel);
  }

  /** `path` is a command with any subcommand, such as "quiz play". */
  command(path: string, values: OptionValues = {}): Interaction {
    return this.#send({
      type: InteractionType.ApplicationCommand,
      name: path,
      data: this.#slashData(path, values),
    });
  }

  autocomplete(path: string, values: OptionValues, focused: string): Interaction {
    return this.#send({
      type: InteractionType.ApplicationCommandAutocomplete,
      data: this.#slashData(path, values, focused),
    });
  }

  messageCommand(name: string, target: Message): Interaction {
    const { id, type } = this.#registered(name);
    const data = {
      id,
      type,
      name,
      target_id: target.id,
      resolved: { messages: { [target.id]: messagePayload(target) } },
    };
    return this.#send({ type: InteractionType.ApplicationCommand, name, data });
  }

  /** Any custom id can be sent, as from a client that still shows an old version of the message. */
  click(source: Message, customId: string, { isSecondTap = false } = {}): Interaction {
    return this.#send({
      type: InteractionType.MessageComponent,
      source,
      isSecondTap,
      data: { component_type: ComponentType.Button, custom_id: customId },
    });
  }

  select(source: Message, customId: string, values: readonly string[]): Interaction {
    const data = { component_type: ComponentType.StringSelect, custom_id: customId, values };
    return this.#send({ type: InteractionType.MessageComponent, source, data });
  }

  /** Submits the modal that answered `opener`. `values` are keyed by each input's custom id. */
  submit(opener: Interaction, values: Readonly<Record<string, string | FileValue>>): Interaction {
    if (!opener.modal) throw new ClientRefusal('No form is open.');
    const attachments: Record<string, object> = {};
    const contentsOf = ({ label, component: input }: Modal['components'][number]) => {
      const given = values[input.custom_id];
      if (input.type === ComponentType.FileUpload) {
        const files = typeof given === 'object' ? [this.#discord.messages.host(given)] : [];
        if (files.length === 0 && input.required !== false) throw new ClientRefusal(`${label} is required.`);
        for (const file of files) attachments[file.id] = attachmentPayload(file);
        return { values: files.map(({ id }) => id) };
      }
      const value = typeof given === 'string' ? given : (input.value ?? '');
      if (value === '' && input.required !== false) throw new ClientRefusal(`${label} is required.`);
      if (value.length > (input.max_length ?? 4000)) throw new ClientRefusal(`${label} is too long.`);
      return { value };
    };
    const components = opener.modal.components.map((field, i) => {
      const { type, custom_id } = field.component;
      return {
        type: field.type,
        id: 2 * i + 1,
        component: { type, id: 2 * i + 2, custom_id, ...contentsOf(field) },
      };
    });
    const data = { custom_id: opener.modal.custom_id, components, resolved: { attachments } };
    return this.#send({ type: InteractionType.ModalSubmit, source: opener.trigger.source, data });
  }

  #send(trigger: Omit<Trigger, 'user' | 'channel'>): Interaction {
    return this.#discord.interact({ ...trigger, user: this.user, channel: this.channel });
  }

  #registered(name: string): RegisteredCommand {
    const here = this.#discord.commands.filter(
      ({ guild_id }) => !guild_id || guild_id === this.channel.guildId,
    );
    const command = here.find((each) => each.name === name);
    if (!command) throw new ClientRefusal(`There is no command ${name}.`);
    return command;
  }

  #slashData(path: string, values: OptionValues, focused?: string): object {
    const [name = '', ...subcommands] = path.split(' ');
    const command = this.#registered(name);
    const chain: CommandOption[] = [];
    let declared = command.options ?? ([] as readonly CommandOption[]);
    while (declared.some(isSubcommand)) {
      const next = declared.find((each) => each.name === subcommands[chain.length]);
      if (!next)
        throw new ClientRefusal(
          `Choose one of: ${declared.map((each) => `/${name} ${each.name}`).join(', ')}.`,
        );
      chain.push(next);
      declared = next.options ?? [];
    }
    const { options, resolved } = optionsPayload(declared, values, this.#discord.messages, focused);
    const nested = chain.reduceRight(
      (inner: object[], each) => [{ name: each.name, type: each.type, options: inner }],
      options,
    );
    return {
      id: command.id,
      guild_id: command.guild_id,
      name,
      type: command.type,
      options: nested,
      resolved,
    };
  }
}
