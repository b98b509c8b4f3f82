import { postToLedger } from '@chaosforge/domain/hub';
import { hubRules } from '@chaosforge/content';
import pg from 'pg';
import type { Page } from 'playwright-core';
import { finish } from './world.js';
import { call } from './runs.js';

export const RICHES = { MERIT: 400_000, OCHL: 30_000, SIGILS: 900, GOLD: 9_000 };

export const room = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
export const roomButton = (page: Page, name: string) =>
  page
    .getByRole('main')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first();
export const told = (page: Page, text: string | RegExp) =>
  page.locator('[popover]').getByText(text).waitFor();

export const hubOf = (player, fields: string) => call(player, `{ hub { ${fields} } }`);

export async function query(world, sql: string, values: unknown[]) {
  const client = new pg.Client(world.databaseUrl());
  await client.connect();
  return client.query(sql, values).finally(() => client.end());
}

export async function recruit(player, position: string) {
  const { serial } = await hubOf(player, 'serial');
  await call(player, `mutation { recruit(position: "${position}", serial: ${serial}) { serial } }`);
}

/** A commander at the top of the tower. Months of play are written straight into the database. */
export async function veteran(world, name: string) {
  const player = await world.player(name);
  await finish(player, { mode: 'CAMPAIGN' });
  const database = { query: (sql, values) => query(world, sql, values) };
  await postToLedger(database, {
    playerId: player.id,
    cause: 'run:past',
    amounts: RICHES,
    at: new Date(),
  });
  await query(world, 'UPDATE players SET seals = $2 WHERE id = $1', [
    player.id,
    Array.from({ length: 10 }, (_, index) => index + 1),
  ]);
  await recruit(player, 'chimera_sage');
  return player;
}

/** A row of the first essence over a row of the first reagent, sealed by the API. */
export async function craft(player, poem: string) {
  const { materials, wardSide } = hubRules.crafting;
  const rows = [materials.find(({ element }) => element), materials.find(({ trait }) => trait)];
  const ward = Array.from(
    { length: wardSide ** 2 },
    (_, at) => rows[Math.floor(at / wardSide)]?.id ?? null,
  );
  const { serial } = await hubOf(player, 'serial');
  await call(
    player,
    'mutation ($ward: [String]!, $poem: String!, $serial: Int!) { craftOrb(ward: $ward, poem: $poem, serial: $serial) { serial } }',
    { ward, poem, serial },
  );
}
