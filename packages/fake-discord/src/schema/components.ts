import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';

export const unique = (values: readonly unknown[]) => new Set(values).size === values.length;

const customId = z.string().min(1).max(100);

export const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: z.string().min(1).max(80).optional(),
    emoji: z.object({ name: z.string() }).optional(),
    custom_id: customId.optional(),
    url: z.string().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'needs a url if it is a link, and a custom_id otherwise',
  );

const select = z.object({
  type: z.literal(ComponentType.StringSelect),
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  disabled: z.boolean().optional(),
  options: z
    .array(
      z.object({
        label: z.string().min(1).max(100),
        value: z.string().min(1).max(100),
        description: z.string().max(100).optional(),
        default: z.boolean().optional(),
      }),
    )
    .min(1)
    .max(25)
    .refine((options) => unique(options.map(({ value }) => value)), 'values must be unique'),
});

export const actionRow = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (row) => row.length === 1 || row.every(({ type }) => type === ComponentType.Button),
      'a select fills its row',
    ),
});

export type ActionRow = z.infer<typeof actionRow>;

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
});

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  required: z.boolean().optional(),
});

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: z.string().min(1).max(45),
  description: z.string().max(100).optional(),
  component: z.discriminatedUnion('type', [textInput, fileUpload]),
});

export const modal = z.object({
  custom_id: customId,
  title: z.string().min(1).max(45),
  components: z
    .array(label)
    .min(1)
    .max(5)
    .refine(
      (labels) => unique(labels.map(({ component }) => component.custom_id)),
      'custom ids must be unique',
    ),
});

export type Modal = z.infer<typeof modal>;
