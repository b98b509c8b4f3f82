import { keepRevocations, keyListOf, revokeKeys } from '@chaosforge/domain/keys';
import { withMigrated } from '@chaosforge/domain/backup';
import { foldCode } from '@chaosforge/replay';
import type { CommandModule } from '../define.js';
import { Failure } from '../exit.js';
import { withStorage } from '../serve/with-storage.js';
import type { Terminal } from '../terminal.js';

interface Options {
  readonly data: string;
}

export const list: CommandModule = {
  async run({ data }: Options, terminal: Terminal) {
    const { keys, revoked } = await withStorage(data, async (storage) =>
      withMigrated(await storage.existingDatabaseUrl(), keyListOf),
    );
    if (keys.length + revoked.length === 0) terminal.note('There are none.');
    for (const { keyId } of keys) terminal.print({ keyId, revoked: false }, keyId);
    for (const keyId of revoked) terminal.print({ keyId, revoked: true }, `${keyId} (revoked)`);
  },
};

export const revoke: CommandModule = {
  run: ({ data }: Options, terminal: Terminal, [typed = '']: string[]) =>
    withStorage(data, async (storage) => {
      const keyId = foldCode(typed, 'id');
      const changed = await withMigrated(await storage.existingDatabaseUrl(), async (database) => {
        const { keys, revoked } = await keyListOf(database);
        if (revoked.includes(keyId)) return false;
        // What was typed is not repeated, since it may be the private key.
        if (!keys.some((key) => key.keyId === keyId)) {
          throw new Failure('No signing key has that id. `chaosforge keys` lists them.');
        }
        await revokeKeys(database, [keyId]);
        return true;
      });
      const { revokedKeys, stateFolder } = storage.settings();
      if (!revokedKeys.includes(keyId)) keepRevocations(stateFolder, [keyId]);
      terminal.print(
        { changed },
        `The key ${keyId} is revoked. The workers verify its runs and sign them again.`,
      );
    }),
};
