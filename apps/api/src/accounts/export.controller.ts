import { AccountExport } from '@chaosforge/domain/accounts';
import { RateLimits } from '@chaosforge/domain/limits';
import { Controller, Get, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Downloads } from '../http/downloads.js';
import { Allow } from '../request-context/allow.js';
import { ConcurrencyLimits } from '../request-context/concurrency-limits.js';

// Each may be holding a log of the largest size.
const EXPORTS_AT_ONCE_MAX = 8;

@Controller('api/account')
export class ExportController {
  private readonly downloads = new Downloads('accounts', EXPORTS_AT_ONCE_MAX);

  constructor(
    private readonly accountExport: AccountExport,
    private readonly limits: RateLimits,
    private readonly concurrency: ConcurrencyLimits,
  ) {}

  @Get('export')
  @Allow('SESSION')
  async export(@Req() { ctx }: FastifyRequest): Promise<StreamableFile> {
    const { playerId } = ctx.player;
    await this.limits.spend('playerExports', playerId);
    const pieces = await this.accountExport.open(playerId);
    // Each address has a share, so that its slow readers cannot block every export.
    const takeShare = (): (() => void) =>
      this.concurrency.take('addressExports', ctx.caller.address);
    return new StreamableFile(this.downloads.start(pieces, takeShare), {
      type: 'application/json; charset=utf-8',
      // The id, so that a name never has to be made safe for a header.
      disposition: `attachment; filename="chaosforge-${playerId}.json"`,
    });
  }
}
