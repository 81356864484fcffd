import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { type ErrorName, Refusal } from './errors.js';
import { readPayload } from './http.js';
import type { Messages } from './messages.js';
import { RateLimits } from './rate-limits.js';
import type { Handler } from './routes.js';

export interface Fault {
  /** Matched against the method and path, such as `POST /channels/1/messages`. */
  readonly on: RegExp;
  readonly error: ErrorName;
  readonly times?: number;
  /** Only a request that uploads something. */
  readonly withFiles?: boolean;
  /** The request takes effect, and only its answer is lost. */
  readonly afterwards?: boolean;
}

interface Gate {
  /** How many requests have come to it. */
  arrivals: number;
  open(): void;
}

interface Host {
  readonly messages: Messages;
  readonly network: { readonly roundTripMs: number };
  accepts(token: string): boolean;
  emit(event: 'change'): void;
}

const INJECTED_RETRY_AFTER_SECONDS = 0.2;

/** The HTTP side: authorisation, rate limits, latency, gates, injected faults and the file host. */
export class Rest {
  /** How often each route was called. */
  readonly calls = new Map<string, number>();
  /** Everything refused, but for injected faults. A well-behaved bot leaves it empty. */
  readonly refusals: string[] = [];
  readonly #faults: (Fault & { left: number })[] = [];
  readonly #gates = new Map<Gate, { on: RegExp; opened: Promise<void> }>();
  readonly #discord: Host;
  readonly #routes;
  readonly #limits = new RateLimits();

  constructor(discord: Host, routes: Record<string, Handler>) {
    this.#discord = discord;
    this.#routes = Object.entries(routes).map(([name, handle]) => ({
      name,
      handle,
      pattern: new RegExp(`^${name.replaceAll('*', '([^/]+)')}$`),
    }));
  }

  /** Makes the next matching requests fail. */
  fail(fault: Fault): void {
    this.#faults.push({ ...fault, left: fault.times ?? 1 });
  }

  /** Keeps matching requests from arriving until the gate is opened, as a slow uplink would. */
  hold(on: RegExp): Gate {
    const gate = { arrivals: 0, open() {} };
    const opened = new Promise<void>((resolve) => {
      gate.open = resolve;
    });
    this.#gates.set(gate, { on, opened });
    return gate;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', 'http://localhost');
    const file = this.#discord.messages.file(/^\/attachments\/(\d+)\//.exec(url.pathname)?.[1] ?? '');
    if (file)
      return void response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(file.data);

    const line = `${request.method} ${url.pathname.replace(/^\/api\/v10/, '').replace('%40', '@')}`;
    const hasFiles = request.headers['content-type']?.startsWith('multipart/');
    const fault = this.#faults.find(
      ({ on, left, withFiles }) => left > 0 && on.test(line) && (hasFiles || !withFiles),
    );
    if (fault) fault.left--;
    const { roundTripMs } = this.#discord.network;
    let reply: Reply;
    try {
      const payload = await readPayload(request);
      await pause(roundTripMs / 2);
      for (const [gate, { on, opened }] of this.#gates) {
        if (!on.test(line)) continue;
        gate.arrivals++;
        await opened;
      }
      // A client that gave up had not finished sending.
      if (hasFiles && request.socket.destroyed) return;
      if (fault && !fault.afterwards) throw new Refusal(fault.error);
      const route = this.#routes.find(({ pattern }) => pattern.test(line));
      if (!route) throw new Refusal('notFound');
      this.calls.set(route.name, (this.calls.get(route.name) ?? 0) + 1);
      this.#admit(request, response, route.name, line);
      const body = route.handle({
        ...payload,
        at: route.pattern.exec(line)?.slice(1) ?? [],
      });
      if (fault) throw new Refusal(fault.error);
      reply = { status: body ? 200 : 204, body };
    } catch (error) {
      const { status, code, message } =
        error instanceof Refusal ? error : new Refusal('serverError', `${error}`);
      if (!fault) this.refusals.push(`${code} ${message} (${line.slice(0, 40)})`);
      if (status === 429 && fault) response.setHeader('retry-after', INJECTED_RETRY_AFTER_SECONDS);
      const wait = status === 429 && { retry_after: Number(response.getHeader('retry-after')) };
      reply = { status, body: { code, message, ...wait } };
    }
    this.#discord.emit('change');
    await pause(roundTripMs / 2);
    send(response, reply);
  }

  /** Interaction routes carry their own token, and are exempt from the global limit. */
  #admit({ headers }: IncomingMessage, response: ServerResponse, route: string, line: string): void {
    if (!/ \/(interactions|webhooks)\//.test(line)) {
      if (!this.#discord.accepts(headers.authorization?.replace(/^Bot /, '') ?? ''))
        throw new Refusal('unauthorized');
      this.#limits.admitGlobally(response);
    }
    const [resource] = /channels\/\d+|webhooks\/\d+\/[^/]+/.exec(line) ?? [];
    if (resource) this.#limits.admitToRoute(response, route, resource);
  }
}

interface Reply {
  readonly status: number;
  readonly body: object | undefined;
}

const pause = (milliseconds: number) => (milliseconds > 0 ? setTimeout(milliseconds) : undefined);

function send(response: ServerResponse, { status, body }: Reply): void {
  response
    .writeHead(status, body && { 'content-type': 'application/json' })
    .end(body && JSON.stringify(body));
}
