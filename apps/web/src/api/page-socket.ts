import type { Client } from 'graphql-ws';

/** Kept apart from `subscribe`, so that a page that never subscribes need not load graphql-ws. */
export const pageSocket: { client?: Client } = {};

/** A socket is signed in as whoever opened it, so it must not outlast a change of player. */
export function reconnect(): void {
  pageSocket.client?.terminate();
}
