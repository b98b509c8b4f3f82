// Measures the house bots in simulated quick races, and writes their skills into their table.
import { readFileSync, writeFileSync } from 'node:fs';
import { ratingOf } from '@chaosforge/hub/rating';
import { measureHouseBots } from '../dist/race/league.js';

const RACES = 200;
const TABLE = new URL('../../hub/src/rating/house-bots.ts', import.meta.url);

let table = readFileSync(TABLE, 'utf8');
for (const [policy, skill] of Object.entries(measureHouseBots(RACES))) {
  const row = `${policy}: { mu: ${skill.mu}, sigma: ${skill.sigma} }`;
  table = table.replace(new RegExp(`${policy}: {.*}`), row);
  console.log(`${policy}: ${ratingOf(skill)}`);
}
writeFileSync(TABLE, table);
