/** What a row's state looked like when it was loaded. `null` if there was none yet. */
export type Revision = string | null;

export interface Loaded<State> {
  readonly state: State;
  readonly revision: Revision;
}

/** Rows that each hold one player's game. */
export interface StateTable<Key, State, Next> {
  load(key: Key): Promise<Loaded<State>>;
  /** Saves the state and all that it earns in one transaction. False, with nothing saved, if the row has changed. */
  save(key: Key, revision: Revision, next: Next): Promise<boolean>;
}

/** The one way to make a move in a stored game. No lock is held meanwhile, so a move holds up no other player. */
export class States {
  /** The end of each row's queue. It keeps a player's quick taps in order, so only another process causes a retry. */
  readonly #queues = new Map<string, Promise<unknown>>();

  /** `move` runs again on the newer state if another was saved first, so it must change nothing itself. */
  change<Key, State, Next, Result extends Next>(
    table: StateTable<Key, State, Next>,
    key: Key,
    move: (state: State) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.#inTurn(JSON.stringify(key), async () => {
      for (;;) {
        const { state, revision } = await table.load(key);
        const next = await move(state);
        if (await table.save(key, revision, next)) return next;
      }
    });
  }

  #inTurn<T>(row: string, run: () => Promise<T>): Promise<T> {
    const result = this.#queues.get(row)?.then(run, run) ?? run();
    this.#queues.set(row, result);
    return result.finally(() => {
      if (this.#queues.get(row) === result) this.#queues.delete(row);
    });
  }
}
