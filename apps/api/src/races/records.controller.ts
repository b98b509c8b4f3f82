import { finished } from 'node:stream';
import { RaceRecordStore } from '@chaosforge/domain/race-records';
import { Controller, Get, Param, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { HeldBytes } from '../held-bytes.js';
import { Allow } from '../request-context/allow.js';

@Controller('api/races')
export class RecordsController {
  constructor(private readonly records: RaceRecordStore) {}

  @Get(':id/record')
  @Allow('PUBLIC')
  async record(
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const [file, held] = [await this.records.file(id), new HeldBytes()];
    finished(reply.raw, () => held.release());
    held.hold(file.length);
    return new StreamableFile(file, {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="${id}.cfrace"`,
    });
  }
}
