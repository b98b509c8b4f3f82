import { runsWithLogs, SigningKey, unsignedReplay } from '@chaosforge/backend';
import type { PublicKey } from '@chaosforge/replay';
import { Controller, Get, Param, StreamableFile } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isId } from '../ids.js';
import { found } from '../refusal.js';
import { hasReplay, noReplay } from './disclosure.js';

/** All that it takes to check a run without trusting this server. */
@Controller('api')
export class ReplaysController {
  constructor(private readonly database: DataSource) {}

  @Get('runs/:id/replay')
  async replay(@Param('id') id: string): Promise<StreamableFile> {
    const query = runsWithLogs(this.database.manager).where({ id });
    const run = found(isId(id) ? await query.getOne() : null, 'run');
    if (!hasReplay(run) || !run.result) throw noReplay(run);
    const replay = { ...unsignedReplay(run, run.result), receipt: run.receipt };
    return new StreamableFile(Buffer.from(JSON.stringify(replay)), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="${id}.cfreplay"`,
    });
  }

  @Get('keys')
  async keys(): Promise<{ keys: PublicKey[] }> {
    const rows = await this.database.manager.find(SigningKey, { order: { createdAt: 'DESC' } });
    return {
      keys: rows.map(({ keyId, publicKey }) => ({ keyId, algorithm: 'Ed25519', publicKey })),
    };
  }
}
