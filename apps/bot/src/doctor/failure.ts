import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { BAD_TOKEN, unreachable } from '../discord/connection.js';

/** Why a request failed, and what to do. `fixes` are by Discord's error code. */
export function explainFailure(error: unknown, fixes: Partial<Record<number | string, string>> = {}): string {
  if (error instanceof RateLimitError) {
    const minutes = Math.ceil(error.retryAfter / 60_000);
    return `Discord is limiting this address for ${minutes} min. Stop whatever else uses the token, and wait.`;
  }
  if (error instanceof HTTPError) return `Discord answered ${error.status}. Try again in a few minutes.`;
  if (!(error instanceof DiscordAPIError)) return unreachable(error);
  if (error.status === 401) return BAD_TOKEN;
  // Whatever answered has no such route, or does not speak Discord's errors.
  if (!error.code) return unreachable(`HTTP ${error.status}`);
  const fix = fixes[error.code] ?? 'Upgrade the bot, and report this line if it stays.';
  return `Discord refused with ${error.code} (${error.message}). ${fix}`;
}
