// The baseline for replies: discord.js and nothing else.
import { Client, Events, GatewayIntentBits, ApplicationCommandOptionType as Type } from 'discord.js';

const { DISCORD_API_URL = '', DISCORD_TOKEN } = process.env;
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });

client.on(
  Events.InteractionCreate,
  (interaction) => interaction.isChatInputCommand() && interaction.reply('pong'),
);
client.once(Events.ClientReady, ({ application }) =>
  application.commands.set([
    {
      name: 'magic',
      description: 'A constant',
      options: [
        { type: Type.Integer, name: 'n', description: 'Ignored' },
        { type: Type.String, name: 'method', description: 'Ignored' },
      ],
    },
  ]),
);
await client.login(DISCORD_TOKEN);
