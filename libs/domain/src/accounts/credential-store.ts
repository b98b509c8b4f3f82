import { randomUUID } from 'node:crypto';
import {
  ChangeBus,
  Clock,
  HOUR_MS,
  later,
  rowsOf,
  isId,
  batchedBy,
  withKeys,
} from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Credential } from '../players/index.js';
import { notFound, overLimit } from '../refusals/index.js';
import { tidy } from './name-spelling.js';
import { hashToken, newToken } from './secrets.js';

/** A player, and the credential that they came with. */
export interface Viewer {
  playerId: string;
  credentialId: string;
  kind: Credential['kind'];
  token: string;
  banned: boolean;
  signedOnAt: Credential['signedOnAt'];
}

/** What a request says of its sender, before any of it is checked against the database. */
export interface Caller {
  /** What rate limits count by: an IPv4 address or an IPv6 network, marked if `fromOtherOrigin`. */
  address: string;
  userAgent: string;
  /** Whether it came over HTTPS. */
  secure: boolean;
  /** Whether a page of another origin sent it. It then has no cookies, and is given none. */
  fromOtherOrigin: boolean;
  bearerToken: string | undefined;
  cookies: Record<'session' | 'renewedOn' | 'deviceMarks', string | undefined>;
}

type Usage = Pick<Credential, 'tokenHash' | 'lastUsedAt'>;

export const CREDENTIALS_MAX = 20;

// `lastUsedAt` moves in steps of this size, so that using a credential seldom writes a row.
const LAST_USED_STEP_MS = HOUR_MS;

@Injectable()
export class CredentialStore {
  private readonly byTokenHash = batchedBy<Omit<Viewer, 'token'> & Usage>(
    ({ tokenHash }) => tokenHash,
    (hashes) =>
      rowsOf(
        this.database,
        `SELECT id AS "credentialId", player_id AS "playerId", kind, token_hash AS "tokenHash",
           last_used_at AS "lastUsedAt", signed_on_at AS "signedOnAt",
           (SELECT banned_at IS NOT NULL FROM players WHERE id = player_id) AS banned
         FROM ${withKeys('credentials', 'token_hash', 'text')}`,
        [hashes],
      ),
  );

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
  ) {}

  async viewer(token: string): Promise<Viewer | null> {
    const row = await this.byTokenHash(hashToken(token));
    if (!row) return null;
    const { playerId, credentialId, kind, banned, signedOnAt, lastUsedAt } = row;
    const now = this.clock.now();
    if (later(lastUsedAt, LAST_USED_STEP_MS) < now) {
      await this.database.manager.update(Credential, credentialId, { lastUsedAt: now });
    }
    return { playerId, credentialId, kind, banned, signedOnAt, token };
  }

  /** Most recently used first. */
  list(
    playerId: string,
    kind: Credential['kind'],
    db = this.database.manager,
  ): Promise<Credential[]> {
    return db.find(Credential, {
      where: { playerId, kind },
      order: { lastUsedAt: 'DESC', id: 'ASC' },
    });
  }

  /** At the limit, the device that has been idle longest is signed out to make room. */
  async addDevice(tx: EntityManager, playerId: string, userAgent: string): Promise<Viewer> {
    const idle = (await this.list(playerId, 'DEVICE', tx)).slice(CREDENTIALS_MAX - 1);
    if (idle.length > 0) await tx.remove(idle);
    const { credential, token } = await this.add(tx, playerId, 'DEVICE', userAgent);
    return {
      playerId,
      credentialId: credential.id,
      kind: 'DEVICE',
      token,
      banned: false,
      signedOnAt: null,
    };
  }

  /**
   * Notes that the provider has vouched for a device. Its token changes, so that a copy made earlier
   * gains nothing by it. Null if the device has been signed out.
   */
  async markSignedOn(tx: EntityManager, device: Viewer): Promise<Viewer | null> {
    const [token, signedOnAt] = [newToken(), this.clock.now()];
    const change = { tokenHash: hashToken(token), signedOnAt };
    const { affected } = await tx.update(Credential, device.credentialId, change);
    return affected ? { ...device, token, signedOnAt } : null;
  }

  async addApiToken(
    tx: EntityManager,
    playerId: string,
    label: string,
  ): Promise<{ credential: Credential; token: string }> {
    if ((await tx.countBy(Credential, { playerId, kind: 'API_TOKEN' })) >= CREDENTIALS_MAX) {
      const message = `A player may have at most ${CREDENTIALS_MAX} API tokens.`;
      throw overLimit('apiTokens', CREDENTIALS_MAX, message);
    }
    return this.add(tx, playerId, 'API_TOKEN', label);
  }

  async revoke(playerId: string, kind: Credential['kind'], id: string): Promise<void> {
    const deleted =
      isId(id) && (await this.database.manager.delete(Credential, { id, playerId, kind }));
    if (!deleted || !deleted.affected) throw notFound(kind === 'DEVICE' ? 'device' : 'API token');
    this.announceRevoked(playerId);
  }

  /** Call it after the commit: it closes the sockets of credentials that are gone. */
  announceRevoked(playerId: string): void {
    this.changes.announce([`credentials:${playerId}`]);
  }

  private async add(
    tx: EntityManager,
    playerId: string,
    kind: Credential['kind'],
    label: string,
  ): Promise<{ credential: Credential; token: string }> {
    const [token, now] = [newToken(), this.clock.now()];
    const credential = {
      id: randomUUID(),
      playerId,
      kind,
      tokenHash: hashToken(token),
      label: tidy(label),
      createdAt: now,
      lastUsedAt: now,
      signedOnAt: null,
    };
    await tx.insert(Credential, credential);
    return { credential, token };
  }
}
