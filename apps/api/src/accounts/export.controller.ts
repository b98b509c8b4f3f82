import { found } from '@chaosforge/domain/refusals';
import { Clock } from '@chaosforge/platform';
import { loadHub, OrbRow } from '@chaosforge/domain/hub';
import { Player, type Credential } from '@chaosforge/domain/players';
import { reportsFiledBy } from '@chaosforge/domain/moderation';
import { Controller, Get, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { Allow } from '../request-context/allow.js';
import { OpenCounts } from '../request-context/open-counts.js';
import { RateLimits } from '../request-context/rate-limits.js';
import { Downloads } from '../http/downloads.js';
import { Follows } from '../players/follows.js';
import { Credentials } from './credentials.js';
import { badgesWon, ledgerRows, runsPlayed } from './exported-lists.js';

// Each may be holding a log of the largest size.
const EXPORTS_AT_ONCE_MAX = 8;

const LONG_LISTS = { badges: badgesWon, ledger: ledgerRows, runs: runsPlayed };

/** Everything that is stored about a player, but for hashes and unpublished secrets. */
@Controller('api/account')
export class ExportController {
  private readonly downloads = new Downloads('accounts', EXPORTS_AT_ONCE_MAX);

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly credentials: Credentials,
    private readonly follows: Follows,
    private readonly limits: RateLimits,
    private readonly counts: OpenCounts,
  ) {}

  @Get('export')
  @Allow('SESSION')
  async export(@Req() { ctx }: FastifyRequest): Promise<StreamableFile> {
    const { playerId } = ctx.player;
    await this.limits.spend('playerExports', playerId);
    const account = await this.account(playerId);
    // Or the slow readers of one address could take every place.
    const takeShare = (): (() => void) => this.counts.take('addressExports', ctx.caller.address);
    return new StreamableFile(this.downloads.start(this.asJson(account, playerId), takeShare), {
      type: 'application/json; charset=utf-8',
      // The id, so that a name never has to be made safe for a header.
      disposition: `attachment; filename="chaosforge-${playerId}.json"`,
    });
  }

  private async account(playerId: string): Promise<object> {
    const db = this.database.manager;
    const player = found(await db.findOneBy(Player, { id: playerId }), 'player');
    const { id, name, bot, meritXp, sigils, seals, fatigue, fatigueAt, watchable, createdAt } =
      player;
    const credentials = async (kind: Credential['kind']): Promise<object[]> =>
      (await this.credentials.list(playerId, kind)).map(({ id, label, createdAt, lastUsedAt }) => ({
        id,
        label,
        createdAt,
        lastUsedAt,
      }));
    return {
      exportedAt: this.clock.now(),
      player: { id, name, bot, meritXp, sigils, seals, fatigue, fatigueAt, watchable, createdAt },
      devices: await credentials('DEVICE'),
      apiTokens: await credentials('API_TOKEN'),
      following: (await this.follows.followedBy(playerId)).map(({ id, name }) => ({ id, name })),
      reports: await reportsFiledBy(db, playerId),
      hub: await loadHub(db, player),
      orbs: await db.find(OrbRow, { where: { playerId }, order: { serial: 'ASC' } }),
    };
  }

  private async *asJson(account: object, playerId: string): AsyncGenerator<string> {
    yield JSON.stringify(account).slice(0, -1);
    for (const [name, rowsOf] of Object.entries(LONG_LISTS)) {
      yield `,"${name}":[`;
      let separator = '\n';
      for await (const row of rowsOf(this.database, playerId)) {
        yield separator + JSON.stringify(row);
        separator = ',\n';
      }
      yield ']';
    }
    yield '}\n';
  }
}
