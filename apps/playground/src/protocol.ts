// What the page and its server say to each other.
import type { Component, Modal } from '@magic-square/fake-discord';

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface ShownFile {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly description: string;
}

export interface ShownMessage {
  readonly id: string;
  readonly author: Person;
  readonly fromBot: boolean;
  readonly command: { readonly name: string; readonly by: Person } | null;
  readonly content: string;
  readonly files: readonly ShownFile[];
  readonly components: readonly Component[];
  /** With Components V2, a file shows only where a component names it. */
  readonly isLayout: boolean;
  /** Whether it answers something that the reader did. */
  readonly isForReader: boolean;
  readonly mentionsSuppressed: boolean;
  readonly isPrivate: boolean;
  readonly isThinking: boolean;
  readonly edited: boolean;
}

/** The channel as one person sees it. */
export interface ShownChannel {
  readonly people: readonly Person[];
  readonly messages: readonly ShownMessage[];
  readonly messageCommands: readonly { readonly name: string; readonly label: string }[];
  /** Their names, by tag. */
  readonly languages: Readonly<Record<string, string>>;
  readonly locale: string;
  readonly examples: readonly string[];
}

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** What the whole input becomes when this is chosen. */
  readonly text: string;
}

export interface Feedback {
  readonly error?: string;
  /** A form to show, and the token to submit it with. */
  readonly form?: { readonly token: string; readonly modal: Modal };
  readonly usage?: string;
  readonly suggestions?: readonly Suggestion[];
}

export interface SentFile {
  readonly name: string;
  readonly base64: string;
}

export type Action =
  | { type: 'send'; text: string; file?: SentFile | undefined }
  | { type: 'language'; locale: string }
  | { type: 'suggest'; text: string }
  | { type: 'click'; message: string; customId: string; isSecondTap?: boolean | undefined }
  | { type: 'select'; message: string; customId: string; value: string }
  | { type: 'messageCommand'; message: string; name: string }
  | { type: 'submit'; token: string; values: Record<string, string | SentFile> }
  | { type: 'dismiss'; message: string };
