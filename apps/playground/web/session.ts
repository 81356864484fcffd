import type { Action, Feedback, ShownChannel } from '../src/protocol.js';

const NOT_RUNNING = 'The playground is not running. Start it again with npx pnpm start.';

/** The page's line to its server: who is typing, what they see, and what their last action led to. */
export class Session {
  view: ShownChannel | undefined;
  /** Each tab keeps its own through a reload. */
  user = Number(sessionStorage.getItem('user'));
  error = '';
  form: Feedback['form'];
  readonly redraw: () => void;
  #events: EventSource | undefined;

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  become(user: number): void {
    this.user = user;
    sessionStorage.setItem('user', `${user}`);

    this.#events?.close();
    this.#events = new EventSource(`/view?user=${user}`);
    this.#events.onmessage = ({ data }) => {
      const latest = this.view?.messages.at(-1)?.id;
      this.view = JSON.parse(data);
      if (this.error === NOT_RUNNING) this.error = '';
      this.redraw();
      // An answer to a button far up the channel would land out of sight.
      const newest = this.view?.messages.at(-1);
      if (newest?.id !== latest && newest?.isForReader) document.querySelector('main')?.scrollTo({ top: 0 });
    };
  }

  async ask(action: Action): Promise<Feedback> {
    try {
      const response = await fetch(`/act?user=${this.user}`, {
        method: 'POST',
        body: JSON.stringify(action),
      });
      return await response.json();
    } catch {
      return { error: NOT_RUNNING };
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
