import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chaosforge, eventually, scratchFolder, serve } from '../src/index.js';
import { download, playUntilRanked } from '../test/ranked-flow.js';

// An operator's path through a leak of the signing key. Each test starts where the last one ended.
describe('a replay that was saved', () => {
  const [backups, elsewhere] = [scratchFolder(), scratchFolder()];
  const env = { XDG_STATE_HOME: scratchFolder(), CHAOSFORGE_SWEEP_MS: '200' };
  let site, runId, saved, keyId;

  const command = (...args) => chaosforge([...args, '--data', site.data, '--json'], env);
  const verify = (file) => chaosforge(['verify', file, '--server', site.url, '--json']);
  const refusal = (code) => ({ status: 1, lines: [{ valid: false, code }] });
  const fetchReplay = () => download(`${site.url}/api/runs/${runId}/replay`);
  const signerOf = (file) => JSON.parse(readFileSync(file, 'utf8')).receipt.keyId;

  async function expectSignedAgain() {
    expect(await verify(saved)).toMatchObject(refusal('REVOKED_KEY'));
    await eventually(async () => signerOf(await fetchReplay()) !== keyId);
    expect(await verify(await fetchReplay())).toMatchObject({ status: 0 });
  }

  async function restoreAndServe(file, settings) {
    await site.stop();
    const data = scratchFolder();
    await chaosforge(['restore', file, '--data', data], settings);
    site = await serve({ data, env: settings });
  }

  beforeAll(async () => {
    site = await serve({ env });
    ({ runId } = await playUntilRanked(site.url));
    saved = await fetchReplay();
    keyId = signerOf(saved);
    for (const folder of [backups, elsewhere]) await command('backup', join(folder, 'before'));
  });

  it('is not valid while its run is disqualified', async () => {
    await command('admin', 'disqualify', runId, '--reason', 'A solver');
    expect(await verify(saved)).toMatchObject(refusal('DISQUALIFIED'));
    await command('admin', 'restore', runId, '--reason', 'Appeal');
    expect(await verify(saved)).toMatchObject({ status: 0 });
  });

  it('says so when its key is revoked, and the running server signs the run with a new one', async () => {
    expect(await command('revoke-key', '0'.repeat(16))).toMatchObject({ status: 2 });
    expect((await command('revoke-key', keyId)).lines).toEqual([{ changed: true }]);

    await expectSignedAgain();
    expect((await command('keys')).lines).toEqual([
      { keyId: signerOf(await fetchReplay()), revoked: false },
      { keyId, revoked: true },
    ]);
    await command('backup', backups);
  });

  it('stays void when an older backup is restored into a new folder', async () => {
    await restoreAndServe(join(elsewhere, 'before'), env);
    await expectSignedAgain();
  });

  it('stays void on another machine, to which the folder of backups was copied', async () => {
    await restoreAndServe(join(backups, 'before'), { ...env, XDG_STATE_HOME: scratchFolder() });
    await expectSignedAgain();
  });
});
