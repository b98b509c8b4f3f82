import { ReadDossier, Staff, type DossierFragment } from '@chaosforge/client/command';
import {
  BanPlayer,
  DisqualifyRun,
  ListPoems,
  RemovePoem,
  RenamePlayer,
  RestoreRun,
  SetRole,
  UnbanPlayer,
  type Role,
} from '@chaosforge/client/staff';
import { Failure } from '../exit.js';
import type { Row } from '../table.js';
import { adminCommand, minuteOf } from './admin-client.js';

function dossierRow({ player, role, bannedAt }: DossierFragment): Row {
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

export const staff = adminCommand(async (admin) => {
  admin.list((await admin.api.request(Staff)).staff, dossierRow);
});

export const player = adminCommand(async (admin, _, [name = '']) => {
  const { dossier } = await admin.api.request(ReadDossier, { id: await admin.playerId(name) });
  admin.list([dossier], dossierRow);
});

const ROLES: readonly Role[] = ['MODERATOR', 'ADMIN'];

export const grant = adminCommand(async (admin, { reason }, [name = '', typed = '']) => {
  const role = ROLES.find((known) => known === typed.toUpperCase());
  if (!role) throw new Failure('The role must be moderator or admin.');
  const id = await admin.playerId(name);
  await admin.change(
    admin.api.request(SetRole, { id, role, reason }),
    `${name} now has the role ${typed}.`,
  );
});

export const revoke = adminCommand(async (admin, { reason }, [name = '']) => {
  const id = await admin.playerId(name);
  await admin.change(admin.api.request(SetRole, { id, reason }), `${name} is off the staff.`);
});

export const disqualify = adminCommand((admin, options, [id = '']) =>
  admin.changeById(DisqualifyRun, id, options, 'The run is disqualified.'),
);

export const restore = adminCommand((admin, options, [id = '']) =>
  admin.changeById(RestoreRun, id, options, 'The run is restored.'),
);

export const ban = adminCommand(async (admin, options, [name = '']) =>
  admin.changeById(BanPlayer, await admin.playerId(name), options, `${name} is banned.`),
);

export const unban = adminCommand(async (admin, options, [name = '']) =>
  admin.changeById(
    UnbanPlayer,
    await admin.playerId(name),
    options,
    `${name} is no longer banned.`,
  ),
);

export const rename = adminCommand(async (admin, { reason }, [name = '', newName]) => {
  const variables = { id: await admin.playerId(name), name: newName, reason };
  const renamed = (await admin.api.request(RenamePlayer, variables)).renamePlayer;
  admin.terminal.print(renamed, `${name} is now called ${renamed.name}.`);
});

export const poems = adminCommand(async (admin, _, [name]) => {
  const found = await admin.api.request(ListPoems, {
    playerId: name && (await admin.playerId(name)),
  });
  admin.list(found.items, ({ id, player, text }) => ({
    id,
    player: player?.name ?? '',
    poem: text.replaceAll('\n', ' / '),
  }));
});

export const removePoem = adminCommand((admin, options, [id = '']) =>
  admin.changeById(RemovePoem, id, options, 'The poem is removed.'),
);
