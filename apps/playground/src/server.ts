import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Actor, FakeDiscord } from '@magic-square/fake-discord';
import { z } from 'zod';
import type { Chat } from './chat.js';
import { LANGUAGES } from './languages.js';
import type { Action } from './protocol.js';

const WEB = new URL('../dist/web/', import.meta.url);
const LARGEST_REQUEST = 32 * 2 ** 20;

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
};
/** Any other attachment is only ever a download, so that none can run as a page of this origin. */
const PICTURE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
};

const text = z.string();
const sentFile = z.object({ name: text, base64: text });
const action: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), text, file: sentFile.optional() }),
  z.object({ type: z.literal('language'), locale: z.enum(Object.keys(LANGUAGES)) }),
  z.object({ type: z.literal('suggest'), text }),
  z.object({ type: z.literal('click'), message: text, customId: text, isSecondTap: z.boolean().optional() }),
  z.object({ type: z.literal('select'), message: text, customId: text, value: text }),
  z.object({ type: z.literal('messageCommand'), message: text, name: text }),
  z.object({ type: z.literal('submit'), token: text, values: z.record(text, text.or(sentFile)) }),
  z.object({ type: z.literal('dismiss'), message: text }),
]);

export function createPageServer(chat: Chat, discord: FakeDiscord): Server {
  const pageFiles = ['index.html', ...readdirSync(new URL('assets/', WEB)).map((name) => `assets/${name}`)];
  const pages = new Map(pageFiles.map((name) => [`/${name}`, readFileSync(new URL(name, WEB))]));

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (status: number, type: string, body: string | Buffer) =>
      response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
    if (!isFromThisPage(request))
      return send(403, 'text/plain', 'Only the playground page itself may use this server.');

    const url = new URL(request.url ?? '/', 'http://localhost');
    const path = url.pathname === '/' ? '/index.html' : url.pathname;
    const actor = chat.actor(Number(url.searchParams.get('user')));
    if (path === '/view' && actor) return streamView(actor, response);
    if (path === '/act' && actor && request.method === 'POST') {
      if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST)) {
        return send(413, 'application/json', JSON.stringify({ error: 'That file is too large to send.' }));
      }
      return send(
        200,
        'application/json',
        JSON.stringify(await chat.act(actor, action.parse(await json(request)))),
      );
    }
    const file = discord.messages.file(/^\/files\/(\d+)\//.exec(path)?.[1] ?? '');
    if (file)
      return send(
        200,
        PICTURE_TYPES[extname(file.filename).toLowerCase()] ?? 'application/octet-stream',
        file.data,
      );
    const page = pages.get(path);
    return page
      ? send(200, PAGE_TYPES[extname(path)] ?? 'text/plain', page)
      : send(404, 'text/plain', 'Not found.');
  }

  function streamView(actor: Actor, response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
    let previous = '';
    const push = () => {
      const view = JSON.stringify(chat.view(actor));
      if (view !== previous) response.write(`data: ${view}\n\n`);
      previous = view;
    };
    discord.on('change', push);
    response.on('close', () => discord.off('change', push));
    push();
  }

  return createServer((request, response) =>
    serve(request, response).catch((error) => {
      response
        .writeHead(400, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: `${error.message}` }));
    }),
  );
}

/** Host stops DNS rebinding, and Origin stops another site's forms and scripts. */
function isFromThisPage({ headers: { host, origin } }: IncomingMessage): boolean {
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host ?? '') &&
    (origin === undefined || origin === `http://${host}`)
  );
}
