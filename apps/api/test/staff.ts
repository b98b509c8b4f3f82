import { StaffStore } from '@chaosforge/domain/moderation';
import { TEST_AUDIT_CONTEXT } from '@chaosforge/domain/testing';
import { Play } from './play.js';

export async function officer(server, role) {
  const client = await server.register();
  await new StaffStore(server.database).setRole(client.id, role, TEST_AUDIT_CONTEXT);
  return client;
}

/** A mutation with a reason added, such as `banPlayer(id: "…")`. */
export const withReason = (call, reason = 'Because') =>
  `mutation { result: ${call.replace(/\)(?=[^)]*$)/, ` reason: ${JSON.stringify(reason)})`)} }`;

export const act = async (client, call, reason) =>
  (await client.ask(withReason(call, reason))).result;

/** A run that reached the boards, and took so long by the server's clock. */
export async function rankedRun(server, client, tookMs = 0) {
  for (let tries = 0; tries < 30; tries++) {
    const play = await Play.start(client);
    const last = await play.toTheEnd();
    server.clock.advance(tookMs);
    await play.submit(last);
    const run = await play.verdict();
    if (run.rewards.ranked) return run;
  }
  throw new Error('No run won three floors.');
}
