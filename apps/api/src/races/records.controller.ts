import { RaceRecordStore } from '@chaosforge/domain/race-records';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { sendJsonFile } from '../http/json-files.js';
import { Allow } from '../request-context/allow.js';

@Controller('api/races')
export class RecordsController {
  constructor(private readonly records: RaceRecordStore) {}

  @Get(':id/record')
  @Allow('PUBLIC')
  async record(@Param('id') id: string, @Res() reply: FastifyReply): Promise<void> {
    sendJsonFile(reply, await this.records.file(id), { caching: 'brief', name: `${id}.cfrace` });
  }
}
