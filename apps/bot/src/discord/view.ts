import type { Locale } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import type { Attached, Offered, Paint } from './files.js';
import { fitFiles } from './files.js';
import type { Message } from './message.js';

/** What a message must suit: its reader's language, and the files that its channel takes. */
export interface Destination {
  readonly locale: Locale;
  /** The largest file that may be attached, in bytes. 0 if none may be. */
  readonly fileLimit: number;
  /** Whether that is because Discord refused them. */
  readonly filesRefused?: boolean;
}

/** A message that would like to attach files. They are made only where files may be sent. */
interface Offer {
  readonly offered: readonly Offered[];
  /** What to show with the files that fit, which may be none. It may be called twice, so it must change nothing. */
  show(attached: Attached): View;
}

export type View = Message | Offer;

export const withEachMessage = (view: View, change: (message: Message) => Message): View =>
  'offered' in view
    ? { ...view, show: (attached) => withEachMessage(view.show(attached), change) }
    : change(view);

/** A view that another thread composes. */
export type RemoteView = (destination: Destination) => Promise<Message>;

export async function compose(
  view: View,
  destination: Destination,
  paint: Paint,
  outOfTime = () => false,
): Promise<Message> {
  if (!('offered' in view)) return view;
  const words = wordsFor(destination.locale);
  const { refused, notAllowed } = words.bot.uploads;
  const attached =
    destination.fileLimit > 0
      ? await fitFiles(view.offered, destination.fileLimit, { paint, outOfTime }, words)
      : { files: [], notes: [destination.filesRefused ? refused : notAllowed] };
  return compose(view.show(attached), destination, paint, outOfTime);
}
