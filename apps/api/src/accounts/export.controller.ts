import { Readable } from 'node:stream';
import {
  Badge,
  boardWithId,
  Clock,
  LedgerRow,
  loadHub,
  OrbRow,
  Player,
  reportsFiledBy,
  runsWithLogs,
  scheduleOf,
  type Credential,
  type RunWithLog,
} from '@chaosforge/backend';
import { Controller, Get, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { RateLimits } from '../calls/rate-limits.js';
import { Follows } from '../players/follows.js';
import { found } from '../refusal.js';
import { publishedSecret } from '../runs/disclosure.js';
import { Credentials } from './credentials.js';

const RUNS_PER_BATCH = 50;

/** Everything that is stored about a player, but for hashes and unpublished secrets. */
@Controller('api/account')
export class ExportController {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly credentials: Credentials,
    private readonly follows: Follows,
    private readonly limits: RateLimits,
  ) {}

  @Get('export')
  async export(@Req() { call }: FastifyRequest): Promise<StreamableFile> {
    const { playerId } = await call.owner();
    await this.limits.spend('playerExports', playerId);
    const account = await this.account(playerId);
    return new StreamableFile(Readable.from(this.asJson(account, playerId)), {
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
    const badges = await db.find(Badge, { where: { playerId }, order: { awardedAt: 'ASC' } });
    const schedule = await scheduleOf(db);
    return {
      exportedAt: this.clock.now(),
      player: { id, name, bot, meritXp, sigils, seals, fatigue, fatigueAt, watchable, createdAt },
      devices: await credentials('DEVICE'),
      apiTokens: await credentials('API_TOKEN'),
      following: (await this.follows.followedBy(playerId)).map(({ id, name }) => ({ id, name })),
      badges: badges.map(({ boardId, runId, rank, awardedAt }) => ({
        board: boardWithId(boardId, schedule),
        runId,
        rank,
        awardedAt,
      })),
      reports: await reportsFiledBy(db, playerId),
      hub: await loadHub(db, player),
      orbs: await db.find(OrbRow, { where: { playerId }, order: { serial: 'ASC' } }),
      ledger: await db.find(LedgerRow, { where: { playerId }, order: { serial: 'ASC' } }),
    };
  }

  /** The runs are read as they are sent, since a bot may have a great many. */
  private async *asJson(account: object, playerId: string): AsyncGenerator<string> {
    yield `${JSON.stringify(account).slice(0, -1)},"runs":[`;
    let separator = '\n';
    for await (const run of this.runsOf(playerId)) {
      yield separator + JSON.stringify(exportedRun(run));
      separator = ',\n';
    }
    yield ']}\n';
  }

  private async *runsOf(playerId: string): AsyncGenerator<RunWithLog> {
    const db = this.database.manager;
    let after = 0;
    for (let more = true; more;) {
      const runs = await runsWithLogs(db)
        .where({ playerId })
        .andWhere('run.submission > :after', { after })
        .orderBy('run.submission')
        .limit(RUNS_PER_BATCH)
        .getMany();
      yield* runs;
      after = runs.at(-1)?.submission ?? after;
      more = runs.length === RUNS_PER_BATCH;
    }
    yield* await runsWithLogs(db).where({ playerId, status: 'PLAYING' }).getMany();
  }
}

function exportedRun(run: RunWithLog): object {
  const { id, status, mode, chapter, startedAt, queuedAt, sealed, result, rewards } = run;
  const summary = { id, status, mode, chapter, startedAt, submittedAt: queuedAt, sealed };
  if (sealed) return { ...summary, result, rewards };
  const { ticket, actions, rejection, receipt } = run;
  const secret = publishedSecret(run);
  return { ...summary, result, rewards, rejection, ticket, actions, secret, receipt };
}
