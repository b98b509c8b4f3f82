import { chmodSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@chaosforge/embedded-db';
import { createTestDatabase, describeNeeding } from '@chaosforge/embedded-db/testing';
import { newSigningKey } from '@chaosforge/platform';
import { eventually, graphql, ROOT } from '../../src/index.js';
import { describeWith } from '../../src/tools.js';
import { copyOfWorkingTree } from '../working-tree.js';
import { ImageStore } from './image-store.js';

const TARGETS = ['api', 'worker', 'web', 'cli'];
const BUILD_MS_MAX = 40 * 60_000;

/** Each architecture's number in the header of a native library. */
const ELF_MACHINES = { amd64: 0x3e, arm64: 0xb7 };
const FOREIGN = process.arch === 'x64' ? 'arm64' : 'amd64';

const pathsUnder = (folder) => [
  folder,
  ...readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) return [];
    return entry.isDirectory() ? pathsUnder(path) : [path];
  }),
];

/** What git leaves under umask 077: nothing that any other user may read. */
async function privateCheckout() {
  const folder = await copyOfWorkingTree();
  for (const path of pathsUnder(folder)) chmodSync(path, statSync(path).mode & 0o700);
  return folder;
}

function itRunsTheImages() {
  const images = new ImageStore();
  const servers = [];
  let checkout, database, settings, apiUrl;

  beforeAll(async () => {
    checkout = await privateCheckout();
    await images.makeBase();
    for (const target of TARGETS) await images.build(target, checkout, `--target=${target}`);
    database = await createTestDatabase();
    settings = { DATABASE_URL: database.url, CHAOSFORGE_HOST: '127.0.0.1' };
  }, BUILD_MS_MAX);
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGTERM')));
    await Promise.all([database?.drop(), images.close()]);
  });

  function serve(...call) {
    servers.push(images.start(...call));
    return servers.at(-1);
  }

  const command = (...args) => images.start('cli', args, settings).result();

  // No mode is left of the checkout's, so a checkout under any other umask gives the same ones.
  it.each(TARGETS)('%s has only files of root’s that everybody may read', (target) => {
    const paths = pathsUnder(images.folderOf(target));
    const isOpen = ({ mode, uid }) => uid === 0 && [0o100644, 0o100755, 0o40755].includes(mode);
    expect(paths.length).toBeGreaterThan(100);
    expect(paths.filter((path) => !isOpen(lstatSync(path)))).toEqual([]);
  });

  it.each(TARGETS)('%s runs on Node 24, and not as root', async (target) => {
    const who = images.exec(target, ['node', '-p', '`${process.version} ${process.getuid()}`']);
    expect(await who.result()).toMatch(/^v24\.\S+ 1000\n$/);
  });

  it('cli has this version, and migrates', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(await command('--version')).toContain(version);
    expect(await command('migrate')).toContain('PlayersAndRuns');
  });

  it('api and worker take a bot’s run, and cli verifies its replay', async () => {
    const api = serve('api', [], { ...settings, CHAOSFORGE_PORT: 0 });
    const worker = serve('worker', [], { ...settings, CHAOSFORGE_SIGNING_KEY: newSigningKey() });
    apiUrl = await api.prints(/"url":"([^"]+)"/);
    await worker.prints(/worker started/);

    const run = JSON.parse(await command('bot', '--server', apiUrl, '--json'));
    expect(run.status).toBe('VERIFIED');

    const replay = await fetch(`${apiUrl}/api/runs/${run.runId}/replay`);
    const verify = images.start('cli', ['verify', '-', '--server', apiUrl, '--json']);
    verify.type(await replay.bytes());
    expect(JSON.parse(await verify.result())).toMatchObject({ valid: true, result: run.result });
  });

  it('web serves pages with what the API told it, their files and their cards', async () => {
    // The password is hashed by a native package.
    await graphql(
      apiUrl,
      'mutation { register(name: "Tongs", password: "a long way in") { token } }',
    );
    const port = await freePort();
    serve('web', ['--hostname=127.0.0.1', `--port=${port}`], { CHAOSFORGE_API_URL: apiUrl });
    async function get(path) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`);
      expect([path, response.status]).toEqual([path, 200]);
      return response;
    }

    const home = await (await eventually(() => get('/'))).text();
    const files = new Set(home.match(/\/_next\/static\/[\w./~-]+\.\w+(?=\\?")/g));
    expect(files.size).toBeGreaterThan(3);
    for (const file of files) await (await get(file)).bytes();

    // Only the API knows the name's capital.
    const profile = await (await get('/players/tongs')).text();
    expect(profile).toMatch(/<h1[^>]*>(<[^>]+>)*Tongs/);
    const card = new URL(
      /property="og:image" content="([^"]+)"/.exec(profile)[1].replaceAll('&amp;', '&'),
    );
    expect((await get(card.pathname + card.search)).headers.get('content-type')).toBe('image/png');
  });

  // It cannot be run here, and its base stays this machine's.
  it(
    `cli for ${FOREIGN} has that processor’s native packages, and the same site`,
    async () => {
      await images.build('foreign', checkout, '--target=cli', `--build-arg=TARGETARCH=${FOREIGN}`);
      const [own, foreign] = ['cli', 'foreign'].map((image) => {
        const paths = pathsUnder(images.folderOf(image));
        const read = (pattern) =>
          paths.filter((path) => pattern.test(path)).map((path) => readFileSync(path));
        return {
          machines: read(/\.node$/).map((library) => library.readUInt16LE(18)),
          site: read(/\.next\/(BUILD_ID|prerender-manifest\.json)$/).map(String),
        };
      });
      expect(new Set(foreign.machines)).toEqual(new Set([ELF_MACHINES[FOREIGN]]));
      expect(own.machines).not.toContain(ELF_MACHINES[FOREIGN]);
      expect(own.site).toHaveLength(2);
      expect(foreign.site).toEqual(own.site);
    },
    BUILD_MS_MAX,
  );
}

describeWith('buildah')('images from a checkout made under umask 077', () => {
  describeNeeding('root', process.getuid?.() === 0)('built and run by buildah', itRunsTheImages);
});
