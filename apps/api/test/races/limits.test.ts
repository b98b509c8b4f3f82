import * as races from '@chaosforge/client/races';
import { LIMITS } from '@chaosforge/platform';
import { useServer } from '../harness.js';
import { guests, TestRace } from './racers.js';

const limited = (limit) => expect.objectContaining({ code: 'RATE_LIMITED', limit });

describe('at the default limits', () => {
  const server = useServer({ worker: false, env: { CHAOSFORGE_RATE_LIMIT: 'on' } });

  it('sixteen friends behind one address mistype the code, join at once, watch and race', async () => {
    const friends = await guests(server, 16);
    const race = await TestRace.host(server, friends.slice(0, 1));

    await Promise.all(
      friends.slice(1).map(async (friend) => {
        for (const code of ['AAAA-AAAA', 'BBBB-BBBB', race.code])
          await friend.ask(races.ReadRace, { code });
        await friend.ask(races.JoinRace, { code: race.code });
      }),
    );
    const feeds = friends.map((friend) => race.watch(friend));
    await race.ask(friends[0], races.StartRace);
    for (let phase = 1; phase <= 9; phase++) {
      await Promise.all(friends.map((friend) => race.commit(friend)));
    }

    await Promise.all(feeds.map((feed) => feed.until(({ status }) => status === 'FINISHED')));
    expect((await race.read()).racers).toHaveLength(16);
  });

  it('a player who guesses at codes is stopped, by either way in, even from a right guess', async () => {
    const [host, guesser] = await guests(server, 2);
    const { code } = await TestRace.host(server, [host]);

    for (let guess = 0; guess < LIMITS.playerRoomCodes.max; guess++) {
      await guesser.send(guess % 2 ? races.JoinRace : races.ReadRace, { code: 'AAAA-AAAA' });
    }

    for (const operation of [races.JoinRace, races.ReadRace]) {
      expect(await guesser.refusal(operation, { code })).toEqual(limited('playerRoomCodes'));
    }
    expect((await host.ask(races.ReadRace, { code })).race).not.toBeNull();
  });
});

describe('at low limits', () => {
  const server = useServer({
    worker: false,
    env: {
      CHAOSFORGE_RATE_LIMIT: 'on',
      CHAOSFORGE_LIMIT_PLAYER_ROOMS: '2',
      CHAOSFORGE_LIMIT_PLAYER_JOINS: '2',
      CHAOSFORGE_LIMIT_ADDRESS_ROOM_CODES: '3',
    },
  });

  it('hosting and joining are bounded, and a refusal costs nothing', async () => {
    const [ann, bob] = await guests(server, 2);
    for (let times = 0; times < 2; times++) {
      const race = await TestRace.host(server, [ann, bob]);
      await ann.refusal(races.CreateRace);
      await bob.refusal(races.JoinRace, { code: race.code });
      for (const client of [ann, bob]) await race.ask(client, races.LeaveRace);
    }
    const { code } = await TestRace.host(server, await guests(server, 1));

    expect(await ann.refusal(races.CreateRace)).toEqual(limited('playerRooms'));
    expect(await bob.refusal(races.JoinRace, { code })).toEqual(limited('playerJoins'));
  });

  it('each of the guesses in one query counts against its address', async () => {
    const guesses = [...'ABCDE'].map((sign) => `${sign}: race(code: "${sign.repeat(8)}") { id }`);

    const { errors } = await server.visitor.send(`{ ${guesses.join(' ')} }`);

    expect(errors.map(({ extensions }) => extensions)).toEqual(
      [0, 1].map(() => limited('addressRoomCodes')),
    );
  });
});
