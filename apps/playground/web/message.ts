import '@skyra/discord-components-core/discord-command.js';
import '@skyra/discord-components-core/discord-message.js';
import type { ActionRow, Component } from '@magic-square/fake-discord';
import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import type { Person, ShownChannel, ShownFile, ShownMessage } from '../src/protocol.js';
import { markdown } from './markdown.js';
import type { Session } from './session.js';

const BUTTON_TYPES: Partial<Record<ButtonStyle, string>> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'destructive',
};

/** Drawn here, because the library's default avatars come from the network. */
function avatarOf({ name }: Person, colour: string): string {
  const initial = /\d/.exec(name)?.[0] ?? name.charAt(0).toUpperCase();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${colour}"/><text x="20" y="27" font-size="20" font-family="sans-serif" text-anchor="middle" fill="#fff">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function messageTemplate(message: ShownMessage, view: ShownChannel, session: Session) {
  const { messageCommands } = view;
  const { id, author, command, fromBot, isThinking } = message;
  // Message commands have a capital, and no slash.
  const commandName =
    command && (messageCommands.find(({ name }) => name === command.name)?.label ?? `/${command.name}`);
  // A mention that does not ping comes without its user, whom a phone has seldom cached.
  const text = (content: string) =>
    markdown(content, message.mentionsSuppressed ? [] : view.people, view.locale);
  const named = (url: string) =>
    message.files.filter(({ name }) => url === `attachment://${name}`).map(fileTemplate);
  const layoutTemplate = (part: Component): unknown => {
    switch (part.type) {
      case ComponentType.ActionRow:
        return html`<div class="row">${part.components.map((each) => componentTemplate(each, id, session))}</div>`;
      case ComponentType.TextDisplay:
        return html`<div class="content">${text(part.content)}</div>`;
      case ComponentType.MediaGallery:
        return part.items.map(({ media }) => named(media.url));
      case ComponentType.File:
        return named(part.file.url);
      case ComponentType.Separator:
        return html`<hr>`;
      case ComponentType.Container:
        return html`<div class="container">${part.components.map(layoutTemplate)}</div>`;
      case ComponentType.Section: {
        const { components, accessory } = part;
        return html`<div class="row"><div>${components.map(layoutTemplate)}</div>${'media' in accessory ? named(accessory.media.url) : componentTemplate(accessory, id, session)}</div>`;
      }
    }
  };
  return html`<discord-message
    .author=${author.name}
    .avatar=${avatarOf(author, fromBot ? '#5865f2' : '#0f7b6c')}
    .bot=${fromBot}
    .ephemeral=${message.isPrivate}
    .edited=${message.edited}
    .dismissMessageClicked=${() => session.act({ type: 'dismiss', message: id })}
  >
    ${
      command
        ? html`<discord-command slot="reply" .author=${command.by.name} .avatar=${avatarOf(command.by, '#0f7b6c')} .command=${commandName}></discord-command>`
        : nothing
    }
    <span class="content">${isThinking ? html`<em>${author.name} is thinking…</em>` : text(message.content)}</span>
    <div slot="attachments">${message.isLayout ? nothing : message.files.map(fileTemplate)}</div>
    <div slot="components" class="components">
      ${message.components.map(layoutTemplate)}
      <div>${(isThinking ? [] : messageCommands).map(
        ({ name, label }) =>
          html`<button class="app" aria-label="Apps › ${label}" @click=${() => session.act({ type: 'messageCommand', message: id, name })}>Apps › ${label}</button>`,
      )}</div>
    </div>
  </discord-message>`;
}

function fileTemplate({ name, url, size, description }: ShownFile) {
  if (/\.(png|gif|jpe?g|webp)$/i.test(name)) {
    return html`<a class="picture" href=${url} target="_blank"><img src=${url} alt=${description || name}></a>`;
  }
  return html`<a class="file" href=${url} download>${name}<small>${Math.ceil(size / 1024)} KB</small></a>`;
}

function componentTemplate(component: ActionRow['components'][number], message: string, session: Session) {
  const { custom_id: customId = '', disabled = false } = component;
  if (component.type === ComponentType.Button) {
    return html`<button
      class=${BUTTON_TYPES[component.style] ?? 'secondary'}
      ?disabled=${disabled}
      @click=${({ detail }: MouseEvent) => session.act({ type: 'click', message, customId, isSecondTap: detail > 1 })}
    >${component.label ?? component.emoji?.name}</button>`;
  }
  // The library's select cannot be worked by keyboard, and the browser's can.
  const choose = ({ target }: Event) =>
    target instanceof HTMLSelectElement &&
    session.act({ type: 'select', message, customId, value: target.value });
  return html`<select aria-label=${component.placeholder ?? 'Choose'} ?disabled=${disabled} @change=${choose}>
    <option hidden>${component.placeholder ?? 'Choose'}</option>
    ${component.options.map(({ label, value, default: isChosen = false }) => html`<option value=${value} .selected=${isChosen}>${label}</option>`)}
  </select>`;
}
