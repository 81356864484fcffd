import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Feedback, Suggestion } from '../src/protocol.js';
import { sentFileOf } from './sent-file.js';
import type { Session } from './session.js';

const NONE = -1;

/** The message box. Enter sends, unless the arrow keys have picked a suggestion. Tab takes the first one. */
export class Composer {
  readonly #session: Session;
  #text = '';
  #file: File | undefined;
  #help: Feedback = {};
  #picked = NONE;

  constructor(session: Session) {
    this.#session = session;
  }

  template() {
    const { suggestions = [], usage = '' } = this.#help;
    const { error, form } = this.#session;
    const option = ({ label, detail, text }: Suggestion, i: number) =>
      html`<div role="option" id="suggestion-${i}" aria-selected=${i === this.#picked} @mousedown=${(event: Event) => this.#accept(event, text)}>${label}<span>${detail}</span></div>`;
    return html`<footer>
      <div role="listbox" id="suggestions" aria-label="Suggestions" tabindex="-1" ?hidden=${suggestions.length === 0}>${suggestions.map(option)}</div>
      ${error && !form ? html`<p role="alert">${error}</p>` : html`<p>${usage}</p>`}
      <form @submit=${(event: Event) => this.#send(event)}>
        <input type="file" hidden @change=${(event: Event) => this.#attach(event.target as HTMLInputElement)}>
        <button type="button" aria-label=${this.#file ? `Remove ${this.#file.name}` : 'Attach a file'} @click=${() => this.#toggleFile()}>
          ${this.#file ? `${this.#file.name.slice(0, 12)} ×` : '+'}
        </button>
        <textarea
          rows="1"
          autofocus
          aria-label="Message"
          aria-controls="suggestions"
          aria-activedescendant=${this.#picked === NONE ? nothing : `suggestion-${this.#picked}`}
          placeholder="Type / for commands"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(this.#text)}
          @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)}
          @keydown=${(event: KeyboardEvent) => this.#key(event)}
          @blur=${() => this.#showHelp({ usage })}
        ></textarea>
        <button class="primary">Send</button>
      </form>
    </footer>`;
  }

  #showHelp(help: Feedback): void {
    this.#help = help;
    this.#picked = NONE;
    this.#session.redraw();
  }

  async #type(text: string): Promise<void> {
    this.#text = text;
    this.#session.error = '';
    // Suggestions for the previous text must not be taken for this one.
    this.#showHelp(text.startsWith('/') ? { usage: this.#help.usage } : {});
    if (!text.startsWith('/')) return;
    const help = await this.#session.ask({ type: 'suggest', text });
    if (text === this.#text) this.#showHelp(help);
  }

  #accept(event: Event, text: string): void {
    event.preventDefault();
    this.#type(text);
  }

  #key(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const { suggestions = [] } = this.#help;
    const chosen = suggestions[key === 'Tab' ? Math.max(this.#picked, 0) : this.#picked];
    if (isComposing || shiftKey) return;
    if (key === 'Escape') {
      this.#showHelp({});
    } else if (chosen && (key === 'Tab' || key === 'Enter')) {
      this.#accept(event, chosen.text);
    } else if (key === 'Enter') {
      this.#send(event);
    } else if (suggestions.length > 0 && (key === 'ArrowDown' || key === 'ArrowUp')) {
      event.preventDefault();
      this.#picked =
        key === 'ArrowDown'
          ? (this.#picked + 1) % suggestions.length
          : (this.#picked > 0 ? this.#picked : suggestions.length) - 1;
      this.#session.redraw();
      document.getElementById(`suggestion-${this.#picked}`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  #toggleFile(): void {
    if (!this.#file) document.querySelector<HTMLInputElement>('input[type=file]')?.click();
    this.#file = undefined;
    this.#session.redraw();
  }

  #attach(input: HTMLInputElement): void {
    this.#file = input.files?.[0];
    input.value = '';
    this.#session.redraw();
  }

  async #send(event: Event): Promise<void> {
    event.preventDefault();
    const [text, file] = [this.#text, this.#file];
    if (text.trim() === '' && !file) return;
    [this.#text, this.#file] = ['', undefined];
    this.#showHelp({});
    document.querySelector('main')?.scrollTo({ top: 0 });
    const accepted = await this.#session.act({
      type: 'send',
      text,
      file: file && (await sentFileOf(file)),
    });
    // What was refused comes back, to be corrected.
    if (!accepted && this.#text === '') [this.#text, this.#file] = [text, file];
    this.#session.redraw();
  }
}
