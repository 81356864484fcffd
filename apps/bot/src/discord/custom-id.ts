import { Mistake } from '@magic-square/core/errors';
import type { Fields, Values } from './fields.js';
import { readAll } from './fields.js';

const MAX_LENGTH = 100;
const UNIQUE_ENDING = /:~[0-9a-z]{13}$/;

/** A phone caches a form by its id, and would show the text that it had when it was first opened. */
export function madeUnique(id: string, interactionId: string): string {
  return `${id}:~${BigInt(interactionId).toString(36).padStart(13, '0')}`;
}

/** Optional fields may be left out. */
type State<Of extends Fields> = Partial<Values<Of>> & {
  [Name in keyof Of as undefined extends Values<Of>[Name] ? never : Name]: Values<Of>[Name];
};

/**
 * The custom id of a button or modal: `feature:version:action:field:field...`. It holds all the state that the
 * database does not, so buttons outlive a restart.
 *
 * Ids stay on old messages for ever, and fields are known by their place. So an id names each of its fields itself,
 * and a new one goes last, with a default. Any other change is a new version, and the old one keeps its handler.
 */
export class CustomId<Of extends Fields> {
  readonly prefix: string;
  readonly #fields: Of;

  constructor(prefix: `${string}:${number}:${string}`, fields: Of) {
    this.prefix = prefix;
    this.#fields = fields;
  }

  encode(state: State<Of> | Values<Of>): string {
    const values: Record<string, unknown> = state;
    const texts = Object.entries(this.#fields).map(([name, { write }]) => {
      const value = values[name];
      return value === undefined || value === null ? '' : write(value);
    });
    const id = [this.prefix, ...texts].join(':');
    if (id.length > MAX_LENGTH || texts.some((text) => text.includes(':'))) {
      throw new RangeError(`A custom id cannot hold ${id}`);
    }
    return id;
  }

  decode(id: string): Values<Of> {
    const texts = id.replace(UNIQUE_ENDING, '').split(':').slice(3);
    try {
      return readAll(this.#fields, (_, i) => texts[i] || undefined);
    } catch (error) {
      throw error instanceof Mistake ? new Mistake({ code: 'stale-button' }) : error;
    }
  }
}

export const prefixOf = (id: string) => id.split(':', 3).join(':');
