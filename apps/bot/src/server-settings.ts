import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { SettingsRow } from './store/schema.js';
import type { Store } from './store/store.js';
import type { Tasks } from './tasks.js';

export type Chosen = Omit<SettingsRow, 'guild_id'>;

export const DEFAULTS: Chosen = { answers: null, teachers_role: null, locale: null };

/** Inside the half second after which an answer is deferred, so that a form can still follow. */
const PATIENCE_MS = 300;

/** Every server's settings, kept in memory so that a slow or absent database neither delays nor changes them. */
export class ServerSettings {
  readonly #store: Store;
  readonly #tasks: Tasks;
  /** A refresh that began before a change must not end after it, and undo it. */
  readonly #inTurn = pLimit(1);
  #byServer: Map<string, Chosen> | undefined;

  constructor(store: Store, tasks: Tasks) {
    this.#store = store;
    this.#tasks = tasks;
  }

  /** Picks up what other processes have changed. If it fails, the last known settings stay. */
  refresh(): Promise<void> {
    return this.#tasks.start('refresh settings', () =>
      this.#inTurn(async () => {
        const rows = await this.#store.settings.all();
        this.#byServer = new Map(rows.map((row) => [row.guild_id, row]));
      }),
    );
  }

  /** Undefined only if the database has not answered since this process started. */
  async of(guildId: string): Promise<Chosen | undefined> {
    if (!this.#byServer) await Promise.race([this.refresh(), setTimeout(PATIENCE_MS, null, { ref: false })]);
    return this.#byServer && (this.#byServer.get(guildId) ?? DEFAULTS);
  }

  change(guildId: string, changes: Partial<Chosen>): Promise<Chosen> {
    return this.#inTurn(async () => {
      const chosen = await this.#store.settings.change(guildId, changes);
      this.#byServer?.set(guildId, chosen);
      return chosen;
    });
  }
}
