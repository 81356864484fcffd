import '@skyra/discord-components-core/discord-messages.js';
import { html, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ShownChannel } from '../src/protocol.js';
import { Composer } from './composer.js';
import { formTemplate } from './form.js';
import { messageTemplate } from './message.js';
import { Session } from './session.js';

// Drawing can move the focus, and so fire an event that asks for another drawing. A microtask keeps them apart.
const session = new Session(() => queueMicrotask(() => render(page(), document.body)));
const composer = new Composer(session);

function page() {
  const { view } = session;
  return html`<header>
      <h1># general</h1>
      <label>
        You are
        <select @change=${({ target }: Event) => session.become((target as HTMLSelectElement).selectedIndex)}>
          ${view?.people.map(({ name }, i) => html`<option ?selected=${i === session.user}>${name}</option>`)}
        </select>
      </label>
      <select aria-label="Language" @change=${({ target }: Event) => session.act({ type: 'language', locale: (target as HTMLSelectElement).value })}>
        ${Object.entries(view?.languages ?? {}).map(([tag, name]) => html`<option value=${tag} .selected=${live(tag === view?.locale)}>${name}</option>`)}
      </select>
    </header>
    <main>${view && (view.messages.length > 0 ? channel(view) : welcome(view))}</main>
    ${composer.template()} ${formTemplate(session)}`;
}

function channel(view: ShownChannel) {
  return html`<discord-messages role="log" aria-label="Messages">
    ${repeat(
      view.messages,
      ({ id }) => id,
      (message) => messageTemplate(message, view, session),
    )}
  </discord-messages>`;
}

function welcome({ examples }: ShownChannel) {
  return html`<section class="welcome">
    <h2>The magic-square playground</h2>
    <p>The real bot is behind this page, connected to a local stand-in for Discord. Try a command:</p>
    ${examples.map((text) => html`<button @click=${() => session.act({ type: 'send', text })}>${text}</button>`)}
  </section>`;
}

session.become(session.user);
session.redraw();
// Keeps countdowns moving.
setInterval(session.redraw, 1000);
