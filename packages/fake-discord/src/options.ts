import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { attachmentPayload, type Messages } from './messages.js';
import type { CommandOption } from './schema/commands.js';
import { type Channel, channelPayload, type Role, rolePayload } from './world.js';

export interface FileValue {
  readonly filename: string;
  readonly data: Buffer;
}

export type OptionValues = Readonly<Record<string, string | number | boolean | FileValue | Channel | Role>>;

/** What Discord's own client would not let a user send. */
export class ClientRefusal extends Error {}

/** The `options` and `resolved` of a slash command. While an option is `focused`, the user is still typing. */
export function optionsPayload(
  declared: readonly CommandOption[],
  values: OptionValues,
  messages: Messages,
  focused?: string,
) {
  const missing = declared.find(({ name, required }) => required && !(name in values));
  if (missing && !focused) throw new ClientRefusal(`The option ${missing.name} is required.`);

  const attachments: Record<string, object> = {};
  const channels: Record<string, object> = {};
  const roles: Record<string, object> = {};
  const options = Object.entries(values).map(([name, value]) => {
    const option = declared.find((each) => each.name === name);
    if (!option) throw new ClientRefusal(`There is no option ${name}.`);
    const { type } = option;
    if (name === focused) return { name, type, value, focused: true };
    if (!focused) checkValue(option, value);
    if (typeof value !== 'object') return { name, type, value };
    if ('data' in value) {
      const attachment = messages.host(value);
      attachments[attachment.id] = attachmentPayload(attachment);
      return { name, type, value: attachment.id };
    }
    if ('name' in value) roles[value.id] = rolePayload(value);
    else channels[value.id] = channelPayload(value);
    return { name, type, value: value.id };
  });
  return { options, resolved: { attachments, channels, roles } };
}

const KINDS: Partial<Record<Type, [description: string, fits: (value: OptionValues[string]) => boolean]>> = {
  [Type.String]: ['text', (value) => typeof value === 'string'],
  [Type.Integer]: ['a whole number', Number.isSafeInteger],
  [Type.Number]: ['a number', Number.isFinite],
  [Type.Boolean]: ['true or false', (value) => typeof value === 'boolean'],
  [Type.Attachment]: ['a file', (value) => typeof value === 'object' && 'data' in value],
  [Type.Channel]: ['a channel', (value) => typeof value === 'object' && 'botIsMember' in value],
  [Type.Role]: ['a role', (value) => typeof value === 'object' && 'name' in value],
};

function checkValue(option: CommandOption, value: OptionValues[string]): void {
  const { name, choices, min_value = -Infinity, max_value = Infinity, max_length = 6000 } = option;
  const [description, fits] = KINDS[option.type] ?? ['of a type that is not supported here', () => false];
  const refuse = (wanted: string) => new ClientRefusal(`The option ${name} must be ${wanted}.`);
  if (!fits(value)) throw refuse(description);
  if (choices && !choices.some((choice) => choice.value === value))
    throw refuse(`one of ${choices.map((choice) => choice.value).join(', ')}`);
  if (typeof value === 'number' && value < min_value) throw refuse(`at least ${min_value}`);
  if (typeof value === 'number' && value > max_value) throw refuse(`at most ${max_value}`);
  if (typeof value === 'string' && value.length > max_length)
    throw refuse(`at most ${max_length} characters long`);
}
