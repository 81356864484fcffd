import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { decodeText } from '@magic-square/core/text';
import { z } from 'zod';
import { FatalError, messageOf } from './errors.js';

const whole = (name: string, min: number, max: number) => {
  const error = `${name} must be a whole number from ${min} to ${max}.`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const settings = z
  .object({
    DISCORD_TOKEN: z
      .string({
        error:
          'DISCORD_TOKEN is not set. Copy the token from the Bot page of your Discord application into .env or the environment.',
      })
      .transform((token) => token.replace(/^["']|["']$/g, '').replace(/^Bot\s+/i, ''))
      .refine(
        (token) => /^[!-~]+$/.test(token),
        'DISCORD_TOKEN has spaces or odd characters in it. Copy it again.',
      ),
    DISCORD_API_URL: z
      .url({
        protocol: /^https?$/,
        error: 'DISCORD_API_URL must be a URL, such as http://127.0.0.1:8080/api.',
      })
      .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
      .default('https://discord.com/api'),
    DISCORD_GUILD_ID: z
      .string()
      .regex(/^\d+$/, "DISCORD_GUILD_ID must be a server's id, which is all digits.")
      .optional(),
    DATABASE_URL: z
      .string()
      .regex(
        /^(file:.|postgres(ql)?:\/\/)/,
        'DATABASE_URL must be file:PATH or postgres://USER:PASSWORD@HOST/NAME.',
      )
      .default('file:magic-square.db'),
    PRIVACY_URL: z
      .url({
        protocol: /^https?$/,
        normalize: true,
        error: 'PRIVACY_URL must be a web address, such as https://example.org/privacy.',
      })
      .max(500, 'PRIVACY_URL must have at most 500 characters, to fit in a message.')
      .optional(),
    SHARD_COUNT: whole('SHARD_COUNT', 1, 10_000).optional(),
    SHARD_IDS: z
      .string()
      .regex(/^\d+([\s,]+\d+)*$/, 'SHARD_IDS must be a list of numbers, such as 0,1.')
      .transform((list) => [...new Set(list.split(/[\s,]+/).map(Number))])
      .optional(),
    HEALTH_PORT: whole('HEALTH_PORT', 0, 65_535).optional(),
    HEALTH_HOST: z.string().default('127.0.0.1'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(
        z.enum(
          ['debug', 'info', 'warn', 'error', 'silent'],
          'LOG_LEVEL must be debug, info, warn, error or silent.',
        ),
      )
      .default('info'),
  })
  .refine(
    ({ SHARD_IDS, SHARD_COUNT = 0 }) =>
      !Array.isArray(SHARD_IDS) || SHARD_IDS.every((id) => id < SHARD_COUNT),
    {
      error: 'SHARD_IDS needs a SHARD_COUNT larger than every id in it. Ids count from 0.',
    },
  );

export type Config = z.infer<typeof settings>;

export const SETTING_NAMES = Object.keys(settings.shape);

function readEnvFile(): object {
  try {
    return parseEnv(decodeText(readFileSync('.env')).replaceAll('\r', ''));
  } catch (error) {
    throw new FatalError(
      `.env cannot be read (${messageOf(error)}). Make it a file that this user may read.`,
    );
  }
}

/** The environment on top of `.env` in the working folder. An empty value counts as not set. */
export function environment(): Record<string, string> {
  const file = existsSync('.env') ? readEnvFile() : {};
  const entries = [...Object.entries(file), ...Object.entries(process.env)];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );
}

export function readConfig(env: Record<string, string | undefined>): Config {
  const result = settings.safeParse(env);
  if (!result.success) throw new FatalError(result.error.issues[0]?.message);
  return result.data;
}

/** All that `readConfig` would refuse, where it names only the first. */
export function problemsWith(env: Record<string, string>): string[] {
  return [...new Set(settings.safeParse(env).error?.issues.map(({ message }) => message))];
}
