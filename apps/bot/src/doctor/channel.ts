import { type APIMessage, RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import type { Message } from '../discord/message.js';
import { multipart } from '../discord/multipart.js';
import { isRefusal, wireFormOf } from '../discord/wire.js';
import { explainFailure } from './failure.js';
import { type Finding, failed, passed } from './finding.js';
import { SAMPLES } from './samples.js';

const TOO_LARGE = 'The sample is small, so look for a proxy that limits uploads.';

function fixesFor({ files, isLayout }: Message, inviteLink: string) {
  const permission = files ? 'Attach Files' : 'Send Messages (in a thread, Send Messages in Threads)';
  return {
    [Code.UnknownChannel]: "Give a channel's id or link, not a server's or a message's.",
    [Code.CannotSendMessagesInNonTextChannel]: 'Choose a text channel, not a category or a forum.',
    [Code.MissingAccess]: `Let the bot View Channel there, or invite it to the server: ${inviteLink}`,
    [Code.MissingPermissions]: `Give the bot ${permission} in that channel.`,
    [Code.ThreadLocked]: 'Unlock the thread, or choose another channel.',
    [Code.UnknownMessage]: 'Something deleted the sample. Look for a moderation bot.',
    [Code.MessageWasBlockedByAutomaticModeration]: "Exempt the bot's role in the server's AutoMod.",
    [Code.AccessToFileUploadsHasBeenLimitedForThisGuild]:
      "Only Discord's support can lift that. Until then the bot answers there in text.",
    [Code.RequestEntityTooLarge]: TOO_LARGE,
    [Code.FileUploadedExceedsMaximumSize]: TOO_LARGE,
    ...(isLayout && {
      [Code.InvalidFormBodyOrContentType]:
        'That is a fault at Discord, and no setting cures it. The bot shows such messages without their pictures.',
    }),
  };
}

/** Posts, edits and deletes each sample as the bot would send it, but with no falling back to text. */
export async function* checkChannel(
  rest: REST,
  channelId: string,
  inviteLink: string,
): AsyncGenerator<Finding> {
  for (const { name, make } of SAMPLES) {
    const message = make(0);
    const refused = (check: string, error: unknown) =>
      failed(check, explainFailure(error, fixesFor(message, inviteLink)));

    let posted: APIMessage;
    try {
      const request = multipart(wireFormOf(message, 'public'));
      posted = (await rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    } catch (error) {
      yield refused(name, error);
      // Where plain text is refused, everything else would be too.
      if (message.files) continue;
      return;
    }

    const route = Routes.channelMessage(channelId, posted.id);
    yield passed(name, 'posted');
    yield await rest.patch(route, multipart(wireFormOf(make(1), 'edit'))).then(
      () => passed(`${name}, edited`, 'replaced'),
      (error) => refused(`${name}, edited`, error),
    );
    try {
      await rest.delete(route);
    } catch (error) {
      if (!isRefusal(error, Code.UnknownMessage))
        yield failed(`${name}, deleted`, `${explainFailure(error)} Delete message ${posted.id} by hand.`);
    }
  }
}
