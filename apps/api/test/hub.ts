import { changeHub } from '@chaosforge/domain/hub';
import { lockPlayer } from '@chaosforge/domain/players';
import { visit } from '@chaosforge/hub';

export const HUB = `{
  serial firstTrialDone inTrial level meritXp sigils gold seals squad orbsTaken cosmetics
  vault { ochl cap paused nextAt } roster { id position talent } looks { member frame }
  recruits { position price open } attendance { claimed day }
  dailyQuests { quests { id progress gold claimed } resetsAt }
  weeklyQuests { quests { id progress } resetsAt } achievements { id progress }
  events { id title claimed } shop { featured { id price owned } }
  orbs { id base tier traits poem pictureUrl score { bonusPercent named } }
}`;

export const hubOf = async (client) => (await client.ask(`{ hub ${HUB} }`)).hub;

/** `call` is a mutation with its arguments, such as `unlock(id: "echo_bell")`. */
export const change = async (client, call) =>
  (await client.ask(`mutation { hub: ${call} ${HUB} }`)).hub;

export const refusalOf = (client, call) => client.refusal(`mutation { ${call} { serial } }`);

/** A guest with a past: the first trial done, and whatever `estate` and `amounts` add. */
export async function veteran(server, amounts = {}, estate = {}) {
  const client = await server.guest();
  const knight = { id: 2, position: 'knight', talent: null, special: false };
  await server.database.transaction(async (tx) =>
    changeHub(tx, await lockPlayer(tx, client.id), server.clock.now(), (context, before) => {
      const { hub } = visit(context, before);
      const past = {
        firstTrialDone: true,
        serial: 10,
        roster: [...hub.roster, knight],
        squad: [1, 2],
      };
      return {
        ok: true,
        hub: { ...hub, ...past, ...estate },
        postings: [{ cause: 'run:past', amounts }],
      };
    }),
  );
  return client;
}
