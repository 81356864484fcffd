// The application as Discord's API describes it.
import { type APIApplication, type APIGatewayBotInfo, REST, Routes } from 'discord.js';
import { FEATURES } from '../bot.js';
import type { Config } from '../config.js';
import { inviteLinkOf } from '../discord/connection.js';
import { isOutsideServer, notInServer, readRegistration, untickedInstalls } from '../discord/register.js';
import { checkChannel } from './channel.js';
import { explainFailure } from './failure.js';
import { type Finding, failed, passed } from './finding.js';

/** A longer wait is a ban, which the client would sit out in silence. */
const LONGEST_WAIT_MS = 15_000;

export async function* checkApplication(config: Config, channelId?: string): AsyncGenerator<Finding> {
  const rest = new REST({
    api: config.DISCORD_API_URL,
    // A second try would hide a fault, and could leave a sample behind.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
  }).setToken(config.DISCORD_TOKEN);

  let application: APIApplication;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (!application.id) throw new Error('the answer is not from its API');
  } catch (error) {
    yield failed('Token', explainFailure(error));
    return;
  }
  yield passed('Token', `belongs to the application ${application.name}`);
  yield* checkPortal(application, config);
  yield await checkLogins(rest, config).catch((error) => failed('Gateway', explainFailure(error)));
  yield await checkCommands(rest, application.id, config.DISCORD_GUILD_ID);
  if (channelId) yield* checkChannel(rest, channelId, inviteLinkOf(application.id));
}

function checkPortal(application: APIApplication, { DISCORD_GUILD_ID }: Config): Finding[] {
  const problems = [
    untickedInstalls(application, DISCORD_GUILD_ID),
    application.interactions_endpoint_url &&
      'In the developer portal, under General Information, clear Interactions Endpoint URL. Discord sends every command there, and none to the bot.',
    application.bot_require_code_grant &&
      'In the developer portal, under Bot, untick Requires OAuth2 Code Grant. With it the invite link fails.',
  ].flatMap((problem) => (problem ? failed('Portal', problem) : []));
  if (problems.length > 0) return problems;
  const reminder = application.privacy_policy_url
    ? ''
    : '. Before others use the bot, give a Privacy Policy URL under General Information';
  return [passed('Portal', `the boxes are right${reminder}`)];
}

async function checkLogins(rest: REST, { SHARD_COUNT, SHARD_IDS }: Config): Promise<Finding> {
  const { shards, session_start_limit: logins } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const left = `${logins.remaining} of the day's ${logins.total} logins are left`;
  if (logins.remaining >= (SHARD_IDS?.length ?? SHARD_COUNT ?? shards)) return passed('Gateway', left);
  const hours = Math.ceil(logins.reset_after / 3_600_000);
  return failed('Gateway', `Only ${left}. Stop whatever keeps restarting the bot, and wait ${hours} h.`);
}

async function checkCommands(rest: REST, applicationId: string, guildId?: string): Promise<Finding> {
  const where = guildId ? `in the server ${guildId}` : 'globally';
  try {
    const { existing, outdated } = await readRegistration(FEATURES, rest, applicationId, guildId);
    if (outdated.length === 0) return passed('Commands', `${existing.length} are registered ${where}`);
    const found = existing.length === 0 ? 'None is registered' : `Out of date: ${outdated.join(', ')}`;
    return failed('Commands', `${found}. Start the bot, which registers them ${where}.`);
  } catch (error) {
    return failed(
      'Commands',
      guildId && isOutsideServer(error) ? notInServer(applicationId) : explainFailure(error),
    );
  }
}
