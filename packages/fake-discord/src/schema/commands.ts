import { ApplicationCommandType, Locale, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { unique } from './components.js';

const name = z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u);
const description = z.string().min(1).max(100);

const MOST_CHARACTERS = 8000;

const localized = (text: z.ZodString) => z.partialRecord(z.enum(Locale), text).nullish();
type Localized = z.infer<ReturnType<typeof localized>>;

export const choices = z
  .array(
    z.object({
      name: description,
      name_localizations: localized(description),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

export type OptionChoice = z.infer<typeof choices>[number];

export interface CommandOption {
  readonly type: Type;
  readonly name: string;
  readonly description: string;
  readonly description_localizations?: Localized;
  readonly required?: boolean | undefined;
  readonly autocomplete?: boolean | undefined;
  readonly choices?: readonly OptionChoice[] | undefined;
  readonly min_value?: number | undefined;
  readonly max_value?: number | undefined;
  readonly max_length?: number | undefined;
  readonly options?: readonly CommandOption[] | undefined;
}

export const isSubcommand = ({ type }: CommandOption) =>
  type === Type.Subcommand || type === Type.SubcommandGroup;

const options: z.ZodType<CommandOption[]> = z.lazy(() =>
  z
    .array(option)
    .max(25)
    .refine((all) => unique(all.map((each) => each.name)), 'names must be unique')
    .refine(
      (all) => all.every(isSubcommand) || !all.some(isSubcommand),
      'subcommands and plain options cannot be mixed',
    )
    .refine(
      (all) => all.every(({ required }, i) => !required || i === 0 || all[i - 1]?.required),
      'required options come first',
    ),
);

const option = z
  .looseObject({
    type: z.enum(Type),
    name,
    description,
    description_localizations: localized(description),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    options: options.optional(),
  })
  .refine((each) => !(each.autocomplete && each.choices), 'autocomplete cannot go together with choices');

const shared = {
  name_localizations: localized(z.string().min(1).max(32)),
  description_localizations: localized(description),
  nsfw: z.boolean().default(false),
  default_member_permissions: z.string().nullish(),
  integration_types: z.array(z.int()).optional(),
  contexts: z.array(z.int()).nullish(),
};

const command = z.union([
  z.object({
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    name,
    description,
    options: options.optional(),
    ...shared,
  }),
  z.object({
    type: z.literal([ApplicationCommandType.Message, ApplicationCommandType.User]),
    name: z.string().min(1).max(32),
    description: z.literal('').default(''),
    options: z.undefined().optional(),
    ...shared,
  }),
  z.object({
    type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
    name,
    description: z.string().max(100),
    handler: z.int(),
    options: z.undefined().optional(),
    ...shared,
  }),
]);

/** Its names, descriptions and values, each in its longest language. */
function charactersIn(part: Record<string, unknown>): number {
  const longest = (field: string) =>
    Math.max(
      ...[part[field] ?? '', ...Object.values(part[`${field}_localizations`] ?? {})].map(
        (text) => `${text}`.length,
      ),
    );
  const inner = [part.options ?? [], part.choices ?? []].flat() as Record<string, unknown>[];
  return [...['name', 'description', 'value'].map(longest), ...inner.map(charactersIn)].reduce(
    (a, b) => a + b,
  );
}

export const commands = z
  .array(command.refine((each) => charactersIn(each) <= MOST_CHARACTERS, 'a command is too long'))
  .max(110)
  .refine((all) => unique(all.map((each) => `${each.type} ${each.name}`)), 'names must be unique');

export type RegisteredCommand = z.infer<typeof command> & { readonly id: string; readonly guild_id?: string };
