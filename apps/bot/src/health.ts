import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { FatalError } from './errors.js';

export interface Health {
  readonly gateway: 'up' | 'down';
  readonly database: 'up' | 'down';
}

/** Answers every request with the bot's health: 200 when all is up, 503 otherwise. */
export async function serveHealth(host: string, port: number, probe: () => Promise<Health>): Promise<Server> {
  const server = createServer(async (_, response) => {
    const health = await probe();
    const status = health.gateway === 'up' && health.database === 'up' ? 200 : 503;
    response
      .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
      .end(JSON.stringify(health));
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new FatalError(
      `The health endpoint cannot listen on ${host}:${port} (${code}). Change HEALTH_HOST or HEALTH_PORT.`,
    );
  });
  return server;
}
