import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { Refusal } from './errors.js';

export interface Upload {
  /** The n of its `files[n]` field. */
  readonly index: string;
  readonly filename: string;
  readonly data: Buffer;
}

export interface Payload {
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** A JSON body, or a multipart one made of `payload_json` and `files[n]`. */
export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: parseJson(`${await readAll(request)}`), uploads: [] };

  let json = '';
  const uploads: Promise<Upload>[] = [];
  await new Promise((resolve, reject) => {
    const parser = new Busboy({ headers: { 'content-type': type } });
    parser.on('field', (name, value) => {
      if (name === 'payload_json') json = value;
    });
    parser.on('file', (name, stream, filename) => {
      uploads.push(readAll(stream).then((data) => ({ index: name.replace(/\D/g, ''), filename, data })));
    });
    request.on('error', reject).pipe(parser).on('finish', resolve).on('error', reject);
  });
  return { body: parseJson(json), uploads: await Promise.all(uploads) };
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal('invalidJson');
  }
}
