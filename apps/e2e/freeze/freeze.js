// `npm run freeze -- N` records what release N stores, for every later release to be tested against.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { currentSurface } from '@chaosforge/cli/surface';
import { rulesets } from '@chaosforge/content';
import { fingerprintOf } from '@chaosforge/replay/testing';
import { recordReplays } from './replays.js';
import { recordService } from './service.js';

const [release] = process.argv.slice(2);
const folder = join('releases', release ?? '');
if (!/^\d+$/.test(release) || fs.existsSync(folder)) {
  console.error('Give the number of a release that is not in releases/ yet.');
  process.exit(2);
}

const files = {
  'rulesets.json': Object.fromEntries(rulesets.map((rules) => [rules.id, fingerprintOf(rules)])),
  'schema.graphql': fs.readFileSync('apps/api/schema.graphql'),
  'surface.json': currentSurface(),
  ...(await recordService()),
  ...recordReplays(),
};
fs.mkdirSync(join(folder, 'replays'), { recursive: true });
for (const [name, content] of Object.entries(files)) {
  const bytes = Buffer.isBuffer(content) ? content : `${JSON.stringify(content, null, 2)}\n`;
  fs.writeFileSync(join(folder, name), bytes);
}
