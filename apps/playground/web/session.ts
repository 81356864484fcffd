import type { Action, Outcome, View } from '../src/protocol.js';

/** The page's line to its server: who is typing, what they see, and what their last action led to. */
export class Session {
  view: View | undefined;
  user = 0;
  error = '';
  form: Outcome['form'];
  readonly redraw: () => void;
  #events: EventSource | undefined;

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  become(user: number): void {
    this.user = user;
    this.#events?.close();
    this.#events = new EventSource(`/view?user=${user}`);
    this.#events.onmessage = ({ data }) => {
      this.view = JSON.parse(data);
      this.redraw();
    };
  }

  async ask(action: Action): Promise<Outcome> {
    try {
      const response = await fetch(`/act?user=${this.user}`, {
        method: 'POST',
        body: JSON.stringify(action),
      });
      return await response.json();
    } catch {
      return { error: 'The playground is not running. Start it again with npx pnpm start.' };
    }
  }

  /** Resolves to whether the action was accepted. A refused form stays open, with what was typed in it. */
  async act(action: Action): Promise<boolean> {
    const { error = '', form } = await this.ask(action);
    this.error = error;
    if (!error) this.form = form;
    this.redraw();
    return !error;
  }
}
