import { parsePublicKeys, type KeyList } from '@chaosforge/replay';
import { Failure } from './exit.js';
import type { ApiClient } from './remote/api-client.js';

export async function fetchKeys(server: ApiClient): Promise<KeyList> {
  return keysIn(await server.get('/api/keys'), `${server.origin}/api/keys`);
}

export function keysIn(json: unknown, source: string): KeyList {
  const parsed = parsePublicKeys(json);
  if (!parsed.ok) throw new Failure(`${source} is not a list of public keys. ${parsed.message}`);
  return parsed;
}
