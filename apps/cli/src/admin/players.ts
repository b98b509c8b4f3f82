import { Failure } from '../exit.js';
import type { Cell } from '../table.js';
import { atDesk, minuteOf, type Desk, type Reasoned } from './desk.js';

interface Dossier {
  player: { id: string; name: string; level: number; bot: boolean; createdAt: string };
  role: string | null;
  bannedAt: string | null;
}

const DOSSIER = 'player { id name level bot createdAt } role bannedAt';

function dossierRow({ player, role, bannedAt }: Dossier): Record<string, Cell> {
  return {
    name: player.name,
    role: role ?? '',
    league: player.bot ? 'BOT' : 'HUMAN',
    level: player.level,
    joined: minuteOf(player.createdAt),
    banned: minuteOf(bannedAt),
    id: player.id,
  };
}

export const staff = atDesk(async (desk) => {
  const found = await desk.api.graphql<{ staff: Dossier[] }>(`{ staff { ${DOSSIER} } }`);
  desk.list(found.staff, dossierRow);
});

export const player = atDesk(async (desk, _, [name = '']) => {
  const { dossier } = await desk.api.graphql<{ dossier: Dossier }>(
    `query ($id: ID!) { dossier(id: $id) { ${DOSSIER} } }`,
    { id: await desk.playerId(name) },
  );
  desk.list([dossier], dossierRow);
});

async function setRole(
  desk: Desk,
  { reason }: Reasoned,
  name: string,
  role: string | null,
): Promise<void> {
  await desk.change(
    '($id: ID!, $role: Role, $reason: String!) { changed: setRole(id: $id, role: $role, reason: $reason) }',
    { id: await desk.playerId(name), role: role?.toUpperCase(), reason },
    role ? `${name} now has the role ${role}.` : `${name} is off the staff.`,
  );
}

export const grant = atDesk(async (desk, options, [name = '', role = '']) => {
  if (!/^(moderator|admin)$/i.test(role)) throw new Failure('The role must be moderator or admin.');
  await setRole(desk, options, name, role);
});

export const revoke = atDesk((desk, options, [name = '']) => setRole(desk, options, name, null));

export const disqualify = atDesk((desk, options, [id = '']) =>
  desk.act('disqualifyRun', id, options, 'The run is disqualified.'),
);

export const restore = atDesk((desk, options, [id = '']) =>
  desk.act('restoreRun', id, options, 'The run is restored.'),
);

export const ban = atDesk(async (desk, options, [name = '']) =>
  desk.act('banPlayer', await desk.playerId(name), options, `${name} is banned.`),
);

export const unban = atDesk(async (desk, options, [name = '']) =>
  desk.act('unbanPlayer', await desk.playerId(name), options, `${name} is no longer banned.`),
);

export const rename = atDesk(async (desk, { reason }, [name = '', newName]) => {
  const { renamed } = await desk.api.graphql<{ renamed: { name: string } }>(
    `mutation ($id: ID!, $newName: String, $reason: String!) {
      renamed: renamePlayer(id: $id, name: $newName, reason: $reason) { id name }
    }`,
    { id: await desk.playerId(name), newName, reason },
  );
  desk.terminal.print(renamed, `${name} is now called ${renamed.name}.`);
});

interface Poem {
  id: string;
  player: { name: string } | null;
  text: string;
}

export const poems = atDesk(async (desk, _, [name]) => {
  const found = await desk.api.graphql<{ poems: Poem[] }>(
    'query ($id: ID) { poems(playerId: $id, first: 100) { id player { id name } text createdAt } }',
    { id: name && (await desk.playerId(name)) },
  );
  desk.list(found.poems, ({ id, player, text }) => ({
    id,
    player: player?.name ?? '',
    poem: text.replaceAll('\n', ' / '),
  }));
});

export const removePoem = atDesk((desk, options, [id = '']) =>
  desk.act('removePoem', id, options, 'The poem is removed.'),
);
