// Plain data, so that a worker thread can build a message and hand it back.
import { codeBlocks } from '@magic-square/core/text';
import type { Scene } from '@magic-square/render';
import {
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** Alt text. */
  readonly description?: string;
}

/** A picture that is still to be painted, which is not for the event loop to do. */
export interface Drawing extends Omit<Upload, 'data'> {
  readonly scene: Scene;
}

export type Button = APIButtonComponentWithCustomId;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Message {
  readonly content: string;
  readonly files?: readonly Upload[];
  readonly rows?: readonly Row[];
  /** Components V2, which allows text below the picture. A message can never go back from it. */
  readonly isLayout?: boolean;
}

/** Up to five buttons, or one menu, or in a layout some text. */
export type Row = readonly Button[] | readonly [APIStringSelectComponent] | string;

export const MAX_CONTENT = 2000;
export const MAX_ALT_TEXT = 1024;
export const MAX_FILES = 10;
export const MAX_IN_ROW = 5;
export const MAX_INPUTS = 5;
const MAX_DESCRIPTION = 100;

/** In order, as many to a row or a form as it holds. */
export function inGroups<T>(items: readonly T[], size: number): [T, ...T[]][] {
  return items.flatMap((first, i) => (i % size === 0 ? [[first, ...items.slice(i + 1, i + size)]] : []));
}

export function button(label: string, id: string, { primary = false, disabled = false } = {}): Button {
  return {
    type: ComponentType.Button,
    style: primary ? ButtonStyle.Primary : ButtonStyle.Secondary,
    label,
    custom_id: id,
    disabled,
  };
}

export function menu(
  placeholder: string,
  id: string,
  options: APIStringSelectComponent['options'],
): APIStringSelectComponent {
  return { type: ComponentType.StringSelect, custom_id: id, placeholder, options };
}

interface Input {
  readonly id: string;
  readonly label: string;
  readonly description?: string | undefined;
  readonly placeholder?: string;
  readonly value?: string | undefined;
  readonly multiline?: boolean;
  readonly optional?: boolean;
  /** It takes one file, and no text. */
  readonly isUpload?: boolean;
}

export function modal(title: string, id: string, fields: readonly Input[]): Modal {
  return {
    title,
    custom_id: id,
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: field.label,
      description: field.description && clip(field.description, MAX_DESCRIPTION),
      component: field.isUpload
        ? { type: ComponentType.FileUpload, custom_id: field.id, required: !field.optional }
        : {
            type: ComponentType.TextInput,
            custom_id: field.id,
            style: field.multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
            required: !field.optional,
            ...(field.placeholder && { placeholder: field.placeholder }),
            ...(field.value && { value: field.value }),
          },
    })),
  };
}

/** The lines that are there, one below the other. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Backticks in the text are kept apart by an invisible character, so that they cannot close the block. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text.trimEnd().replaceAll('`', '`\u200b')}\n\`\`\``;
}

/** What `codeBlock` was given, for each block in a message. */
export const textsInBlocks = (content: string) =>
  codeBlocks(content).map((block) => block.replaceAll('\u200b', '').replace(/^\n|\n$/g, ''));

/** One line of text that shows as typed: no formatting, link or mention. */
export function literal(text: string): string {
  return text.replace(/[\\*_~`|<[]/g, '\\$&').replace(/@|:(?=\/\/)|\.(?=gg\/)/g, '$&\u200b');
}

/** A display name as text, even at the start of a line. Its direction of writing stays its own. */
export function literalName(name: string): string {
  const text = literal(name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim())
    .replace(/^[#>-]/, '\\$&')
    .replace(/^(\d+)\./, '$1\\.');
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function clip(text: string, length: number): string {
  // Half an emoji would be no character at all.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Discord shows it in each reader's own zone: `R` as a countdown, `F` with its weekday. */
export const timestamp = (time: number, style: 'R' | 'F') => `<t:${Math.ceil(time / 1000)}:${style}>`;
export const subtext = (text: string) => `-# ${text}`;
