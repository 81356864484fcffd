import type { Modal } from '@magic-square/fake-discord';
import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { SentFile } from '../src/protocol.js';
import { sentFileOf } from './sent-file.js';
import type { Session } from './session.js';

/** The browser's own dialog brings the focus trap and the Escape key. */
function showModal(dialog: Element | undefined): void {
  // Lit calls this just before the element joins the document.
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.showModal());
}

function inputTemplate(input: Modal['components'][number]['component']) {
  const { custom_id, required = true } = input;
  if (input.type === ComponentType.FileUpload)
    return html`<input type="file" name=${custom_id} ?required=${required}>`;
  const { style, value = '', placeholder = '', max_length = 4000 } = input;
  return style === TextInputStyle.Paragraph
    ? html`<textarea rows="8" name=${custom_id} placeholder=${placeholder} maxlength=${max_length} ?required=${required} .value=${value}></textarea>`
    : html`<input autocomplete="off" name=${custom_id} placeholder=${placeholder} maxlength=${max_length} ?required=${required} .value=${value}>`;
}

export function formTemplate(session: Session) {
  if (!session.form) return nothing;
  const { token, modal } = session.form;
  const close = () => {
    session.form = undefined;
    session.redraw();
  };
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const values: Record<string, string | SentFile> = {};
    for (const [name, value] of [...new FormData(event.target as HTMLFormElement)]) {
      if (typeof value === 'string') values[name] = value;
      else if (value.name) values[name] = await sentFileOf(value);
    }
    session.act({ type: 'submit', token, values });
  };
  const fields = modal.components.map(
    ({ label, description, component }) =>
      html`<label>${label}<small>${description}</small>${inputTemplate(component)}</label>`,
  );
  return html`<dialog ${ref(showModal)} aria-label=${modal.title} @close=${close}>
    <form @submit=${submit}>
      <h2>${modal.title}</h2>
      ${fields}
      <p role="alert">${session.error}</p>
      <button class="primary">Submit</button>
      <button type="button" @click=${close}>Cancel</button>
    </form>
  </dialog>`;
}
