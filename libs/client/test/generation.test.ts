import { readFileSync } from 'node:fs';
import { STANDING_QUERY } from '@chaosforge/replay';
import { stripIgnoredCharacters } from 'graphql';
import { modulesOf } from '../scripts/modules.js';
import { Standing } from '../src/generated/standing.js';

const schema = readFileSync(new URL('../../../apps/api/schema.graphql', import.meta.url), 'utf8');
const fragments = 'fragment Named on Player { name } fragment Unused on Player { level }';
const moduleOf = async (feature) =>
  (await modulesOf(schema, { fragments, feature })).get('feature');

it('gives each operation its compact text, with just the fragments that it uses', async () => {
  const text = await moduleOf('query Me { me { ...Named } } query Now { now }');

  expect(text).toContain('const Me = "query Me{me{...Named}}fragment Named on Player{name}" as');
  expect(text).toContain('const Now = "query Now{now}" as');
  expect(text).not.toMatch(/^import (?!type)/m);
});

it("types a ticket as the engine's, and an enum as its strings", async () => {
  const text = await moduleOf('query Open { me { openRun { ticket mode } } }');

  expect(text).toContain('ticket: Scalars.Ticket');
  expect(text).toMatch(/type Mode =\s+\| 'ARENA'/);
});

it.each([
  ['query Me { me { nickname } }', 'Cannot query field "nickname"'],
  ['query Me { me { ...Missing } }', 'Unknown fragment "Missing"'],
  ['query One($id: Int!) { run(id: $id) { id } }', 'expecting type "ID!"'],
  ['{ now }', 'Name this operation'],
])('refuses %s', async (operation, cause) => {
  await expect(moduleOf(operation)).rejects.toThrow(cause);
});

it('fails once the schema renames a field that the run protocol asks for', async () => {
  const read = (name) =>
    readFileSync(new URL(`../src/operations/${name}.graphql`, import.meta.url), 'utf8');
  const features = { fragments: read('fragments'), runs: read('runs') };

  await expect(modulesOf(schema, features)).resolves.toHaveProperty('size', 2);
  await expect(modulesOf(schema.replace('openRun:', 'currentRun:'), features)).rejects.toThrow(
    'Cannot query field "openRun"',
  );
});

it("checks the replay library's STANDING_QUERY against the schema too", () => {
  expect(stripIgnoredCharacters(STANDING_QUERY)).toBe(Standing);
});
