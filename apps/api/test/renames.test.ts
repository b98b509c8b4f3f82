import { chosenName } from '@chaosforge/domain/accounts';
import { DAY_MS } from '@chaosforge/platform';
import { Player, renamePlayer } from '@chaosforge/domain/players';
import { eventually } from '@chaosforge/domain/testing';
import { PASSWORD, useServer } from './harness.js';
import { act, officer } from './staff.js';

const REGISTER = `mutation ($name: String!, $password: String!) {
  register(name: $name, password: $password) { token }
}`;
const LOGIN = `mutation ($name: String!, $password: String!) {
  login(name: $name, password: $password) { player { id } }
}`;
const RENAME = 'mutation ($name: String!) { changeName(name: $name) { name } }';

const server = useServer({ worker: false });
let moderator;
beforeAll(async () => void (moderator = await officer(server, 'MODERATOR')));

const find = async (name, client = server.visitor) =>
  (await client.ask('query ($name: String!) { player(name: $name) { id } }', { name })).player?.id;
const signIn = async (name) =>
  (await server.visitor.ask(LOGIN, { name, password: PASSWORD })).login.player.id;
const reasonOf = async (answer) => (await answer).errors?.[0].extensions.reason;
const register = (name, password = PASSWORD, client = server.visitor) =>
  reasonOf(client.send(REGISTER, { name, password }));
const rename = (client, name) => reasonOf(client.send(RENAME, { name }));
const leave = (client) => client.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);

it('keeps Kari and Karl apart, and refuses a capital I for an l', async () => {
  const [kari, karl] = [await server.register('Kari'), await server.register('Karl')];
  expect([await find('KARI'), await find('karl')]).toEqual([kari.id, karl.id]);
  await server.register('Alice');
  expect(await register('AIice')).toBe('name-taken');
  expect(await find('AIice')).toBeUndefined();
});

it('signs in a name as another keyboard types it', async () => {
  const [darcy, ian] = [await server.register('D’Arcy'), await server.register('Ian')];
  expect([await signIn("d'arcy"), await signIn('lan')]).toEqual([darcy.id, ian.id]);
});

it.each(['password', 'PASSWORD', 'ｐａｓｓｗｏｒｄ', '12345678', 'qwertyuiop', 'ㅋ'.repeat(9)])(
  'refuses the password %s',
  async (password) => expect(await register('Careless', password)).toBe('password-common'),
);

it('takes a recovery code as a word processor left it', async () => {
  const { name, id, recoveryCode } = await server.register();
  const wide = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);
  const code = `\u200b${recoveryCode.replaceAll('-', '–').replace(/\w/g, wide)} `;
  const { recoverAccount } = await server.visitor.ask(
    `mutation ($name: String!, $code: String!) {
      recoverAccount(name: $name, recoveryCode: $code, newPassword: "a new password") { player { id } }
    }`,
    { name, code },
  );
  expect(recoverAccount.player.id).toBe(id);
});

describe('an old name', () => {
  it('leads to its player, and is held for 90 days from every way of taking one', async () => {
    const [player, stranger] = [await server.register('Bellamy'), await server.register()];
    await rename(player, 'Second');
    await rename(player, 'Third');
    server.clock.advance(90 * DAY_MS - 1);
    expect([await find('bellamy'), await find('Second')]).toEqual([player.id, player.id]);
    expect(await register('BELLAMY')).toBe('name-held');
    expect(await register('BeIIamy', PASSWORD, await server.guest())).toBe('name-held');
    expect(await rename(stranger, 'Bellamy')).toBe('name-held');

    server.clock.advance(1);
    expect(await find('Bellamy')).toBe(player.id);
    await rename(stranger, 'Bellamy');
    expect(await find('Bellamy')).toBe(stranger.id);
    await leave(stranger);
    expect(await find('Bellamy')).toBeUndefined();
  });

  it('can be taken back', async () => {
    const player = await server.register('Wanderer');
    await rename(player, 'Elsewhere');
    expect(await player.ask(RENAME, { name: 'Wanderer' })).toEqual({
      changeName: { name: 'Wanderer' },
    });
    expect(await find('Elsewhere')).toBe(player.id);
  });

  it('of a guest leads to them once they have registered', async () => {
    const guest = await server.guest();
    await server.register('Settled', guest);
    expect(await find(guest.name)).toBe(guest.id);
  });

  it('is held from somebody who asks while it is being given up', async () => {
    const { id } = await server.register('Coveted');
    const waiting = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    const [{ version }] = await server.database.query('SELECT version()');
    let asking;
    await server.database.transaction(async (tx) => {
      const player = await tx.findOneBy(Player, { id });
      await renamePlayer(tx, player, chosenName('Moved On'), { at: server.clock.now() });
      asking = register('Coveted');
      // PGlite runs one transaction at a time, so there is no lock to wait on.
      if (/emscripten|wasm/i.test(version)) return;
      await eventually(async () => (await server.database.query(waiting)).length > 0);
    });
    expect(await asking).toBe('name-held');
  });

  it('goes with a deleted account', async () => {
    const player = await server.register('Fleeting');
    await rename(player, 'Gone Soon');
    await leave(player);
    expect([await register('Fleeting'), await register('Gone Soon')]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('a name that a moderator removed', () => {
  it('leads nowhere, still signs its player in, and is refused to all for good', async () => {
    const player = await server.register('Nasty Slur');
    await act(moderator, `renamePlayer(id: "${player.id}") { id }`);
    expect(await find('Nasty Slur')).toBeUndefined();
    expect(await signIn('Nasty Slur')).toBe(player.id);
    expect(await rename(player, 'nasty sIur')).toBe('name-removed');

    await leave(player);
    server.clock.advance(400 * DAY_MS);
    expect(await register('Nasty Slur')).toBe('name-removed');
    const kept = await server.database.query(
      `SELECT encode(key_digest || shape_digest, 'escape'), player_id FROM former_names`,
    );
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`nasty|${player.id}`, 'i'));
  });

  it('can be given back by a moderator', async () => {
    const player = await server.register('Misjudged');
    await act(moderator, `renamePlayer(id: "${player.id}") { id }`);
    await act(moderator, `renamePlayer(id: "${player.id}", name: "Misjudged") { id }`);
    expect(await rename(player, 'MISJUDGED')).toBeUndefined();
    expect(await find('Misjudged')).toBe(player.id);
  });
});

it('shows a banned player to the staff alone, and keeps their name', async () => {
  const player = await server.register('Outlaw');
  await rename(player, 'Bandit');
  await server.moderation.ban(player.id);
  for (const client of [server.visitor, await server.register()]) {
    expect([await find('Bandit', client), await find('Outlaw', client)]).toEqual([
      undefined,
      undefined,
    ]);
  }
  expect(await find('Bandit', moderator)).toBe(player.id);
  expect(await register('Bandit')).toBe('name-taken');
  await server.moderation.unban(player.id);
  expect(await find('Bandit')).toBe(player.id);
});
