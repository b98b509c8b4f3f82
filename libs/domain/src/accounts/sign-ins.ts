import { randomUUID } from 'node:crypto';
import { boardTopics, ChangeBus, Clock, isUniqueViolation } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { boardIdsOf } from '../boards/entries.js';
import { enterRatings } from '../boards/rating-entries.js';
import { lockRemovals } from '../database/locks.js';
import { RateLimits } from '../limits/index.js';
import {
  claimName,
  Credential,
  lockPlayer,
  Player,
  playerSigningInAs,
  refuseIfTaken,
  renamePlayer,
  type Name,
} from '../players/index.js';
import { found, Refusal } from '../refusals/index.js';
import { CredentialStore, type Caller, type Viewer } from './credential-store.js';
import { withMark } from './device-marks.js';
import { chosenName, guestName } from './name-rules.js';
import { PasswordChecks } from './password-checks.js';
import { hashPassword, hashRecoveryCode, newRecoveryCode } from './secrets.js';

export interface SignInResult {
  viewer: Viewer;
  recoveryCode?: string;
}

type NewPlayer = Name &
  Pick<Player, 'bot'> &
  Partial<Pick<Player, 'passwordHash' | 'recoveryHash'>>;

const GUEST_NAME_TRIES = 5;

/** Signing in: as a guest, by registering, with a password, or with the recovery code. */
@Injectable()
export class SignIns {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly credentials: CredentialStore,
    private readonly limits: RateLimits,
    private readonly passwords: PasswordChecks,
  ) {}

  createGuest(caller: Caller, bot: boolean): Promise<SignInResult> {
    return this.limits.chargeSuccess({ addressAccounts: caller.address }, async () => {
      for (let tries = 1; ; tries++) {
        try {
          return { viewer: await this.createPlayer(caller, { ...guestName(bot), bot }) };
        } catch (error) {
          if (!isUniqueViolation(error) || tries === GUEST_NAME_TRIES) throw error;
        }
      }
    });
  }

  /** A guest becomes the registered player, and stays signed in with the same token. */
  async register(
    caller: Caller,
    guest: Viewer | null,
    typedName: string,
    password: string,
  ): Promise<SignInResult> {
    const name = chosenName(typedName);
    const recoveryCode = newRecoveryCode();
    // A guest's account was charged for when it was made.
    const charges = guest ? {} : { addressAccounts: caller.address };
    const viewer = await this.limits.chargeSuccess(charges, async () => {
      const account = {
        ...name,
        passwordHash: await hashPassword(password),
        recoveryHash: hashRecoveryCode(recoveryCode),
      };
      return guest
        ? this.registerGuest(caller, guest, account)
        : this.createPlayer(caller, { ...account, bot: false }).catch(refuseIfTaken);
    });
    return { viewer, recoveryCode };
  }

  async login(caller: Caller, name: string, password: string): Promise<SignInResult> {
    const wrong = new Refusal('WRONG_CREDENTIALS', 'The name or the password is wrong.');
    const player = await playerSigningInAs(this.database.manager, name);
    if (!player) throw wrong;
    await this.passwords.checkLogin(player, caller, password, wrong);
    return { viewer: await this.addDevice(caller, player, 'passwordHash', wrong) };
  }

  /**
   * Sets a new password, spends the code, and revokes every device and token. A code cannot be
   * guessed, so a wrong one is not charged: nobody can lock the owner out of this.
   */
  async recover(
    caller: Caller,
    name: string,
    code: string,
    password: string,
  ): Promise<SignInResult> {
    const wrong = new Refusal('WRONG_CREDENTIALS', 'The name or the recovery code is wrong.');
    const player = await playerSigningInAs(this.database.manager, name);
    if (player?.recoveryHash !== hashRecoveryCode(code)) throw wrong;
    const passwordHash = await hashPassword(password);
    const recoveryCode = newRecoveryCode();

    const viewer = await this.addDevice(caller, player, 'recoveryHash', wrong, async (tx) => {
      const recoveryHash = hashRecoveryCode(recoveryCode);
      await tx.update(Player, player.id, { passwordHash, recoveryHash });
      await tx.delete(Credential, { playerId: player.id });
    });
    return { viewer, recoveryCode };
  }

  /** Gives the browser's device marks (see `device-marks.ts`), unless the account has no password. */
  async logout(caller: Caller, { playerId, kind, credentialId }: Viewer): Promise<string | null> {
    const player = await this.database.manager.findOneBy(Player, { id: playerId });
    await this.credentials.revoke(playerId, kind, credentialId);
    if (kind !== 'DEVICE' || !player?.passwordHash) return null;
    return withMark(caller.cookies.deviceMarks ?? '', player.passwordHash);
  }

  /** The secret was checked outside the player's lock, so this refuses if it has changed since. */
  private async addDevice(
    caller: Caller,
    checked: Player,
    secret: 'passwordHash' | 'recoveryHash',
    wrong: Refusal,
    beforeAdding?: (tx: EntityManager) => Promise<void>,
  ): Promise<Viewer> {
    const viewer = await this.database.transaction(async (tx) => {
      const player = await lockPlayer(tx, checked.id);
      if (!player || player[secret] !== checked[secret]) throw wrong;
      if (player.bannedAt) throw new Refusal('BANNED', 'This account is banned.');
      await beforeAdding?.(tx);
      await this.passwords.rememberAddress(tx, player.id, caller);
      return this.credentials.addDevice(tx, player.id, caller.userAgent);
    });
    this.credentials.announceRevoked(checked.id);
    return viewer;
  }

  private createPlayer(caller: Caller, player: NewPlayer): Promise<Viewer> {
    const [id, now] = [randomUUID(), this.clock.now()];
    return this.database.transaction(async (tx) => {
      await tx.insert(Player, { ...player, id, createdAt: now, fatigueAt: now });
      if (player.passwordHash) {
        await claimName(tx, id, player, { at: now });
        await this.passwords.rememberAddress(tx, id, caller);
      }
      return this.credentials.addDevice(tx, id, caller.userAgent);
    });
  }

  private async registerGuest(
    caller: Caller,
    guest: Viewer,
    account: Omit<NewPlayer, 'bot'>,
  ): Promise<Viewer> {
    const boardIds = await this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const player = found(await lockPlayer(tx, guest.playerId), 'player');
      if (player.passwordHash !== null) {
        throw new Refusal(
          'ALREADY_REGISTERED',
          'You are registered. Sign out to register another.',
        );
      }
      const { passwordHash, recoveryHash, ...name } = account;
      await renamePlayer(tx, player, name, { at: this.clock.now() });
      await tx.update(Player, player.id, { passwordHash, recoveryHash });
      await this.passwords.rememberAddress(tx, player.id, caller);
      await enterRatings(tx, [player.id]);
      return boardIdsOf(tx, player.id);
    });
    this.changes.announce(boardTopics(boardIds));
    return guest;
  }
}
