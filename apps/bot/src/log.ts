import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';

export type Log = Logger;

/** One JSON object a line. No token reaches it: neither the bot's nor an interaction's. */
export function createLog({ LOG_LEVEL, DISCORD_TOKEN }: Config, destination?: DestinationStream): Log {
  const scrub = (text: string | undefined) =>
    text
      ?.replace(/(\/(?:webhooks|interactions)\/\d+\/)[^/\s?]+/g, '$1[token]')
      .replaceAll(DISCORD_TOKEN, '[token]');

  // A REST error carries its URL and the request's body, so fields are picked rather than copied.
  const describe = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: scrub(String(error)) };
    const { name, message, stack, cause } = error;
    const code = 'code' in error ? error.code : undefined;
    return {
      name,
      code,
      message: scrub(message),
      stack: scrub(stack),
      cause: cause ? describe(cause) : undefined,
    };
  };
  return pino(
    { level: LOG_LEVEL, serializers: { err: describe }, formatters: { level: (level) => ({ level }) } },
    destination,
  );
}
