import { createHash } from 'node:crypto';
import { finished } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { HeldBytes } from '../held-bytes.js';

/** Who may keep an answer, as its `Cache-Control`. */
export const CACHING = {
  /** Anyone, but so briefly that a removal takes effect. */
  brief: 'public, max-age=60',
  /** Anyone, who must ask before each use whether it still holds. */
  revalidated: 'public, no-cache',
  private: 'private, no-store',
};

interface FileOptions {
  caching: keyof typeof CACHING;
  /** With a name, a browser saves the file instead of showing it. */
  name?: string;
}

/** Sends a value, or bytes that are JSON already, with a validator. A reader who has it gets 304. */
export function sendJsonFile(
  reply: FastifyReply,
  content: object,
  { caching, name }: FileOptions,
): void {
  const file = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  const etag = `"${createHash('sha256').update(file).digest('base64url')}"`;
  const headers = { etag, 'cache-control': CACHING[caching] };
  if (matches(reply.request.headers['if-none-match'], etag)) {
    void reply.status(304).headers(headers).send();
    return;
  }

  // Before any header is set, so that no cache keeps a refusal.
  const held = new HeldBytes();
  finished(reply.raw, () => held.release());
  held.hold(file.length);
  if (name) void reply.header('content-disposition', `attachment; filename="${name}"`);
  void reply.headers(headers).type('application/json; charset=utf-8').send(file);
}

/** The header is a list, and a proxy that compresses puts `W/` before a tag. */
function matches(ifNoneMatch: string | undefined, etag: string): boolean {
  return ifNoneMatch === '*' || (ifNoneMatch?.includes(etag) ?? false);
}
