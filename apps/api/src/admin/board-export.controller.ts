import { Readable } from 'node:stream';
import {
  boardId,
  boardWithId,
  exportEntries,
  isBoardId,
  scheduleOf,
  type Board,
} from '@chaosforge/backend';
import { Controller, Get, Param, Query, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { badInput, notFound, overLimit } from '../refusal.js';
import { BOARD_FORMATS, type BoardFormat } from './board-formats.js';
import { Staff } from './staff.js';

// Each holds a connection of the pool for as long as its reader takes.
const EXPORTS_AT_ONCE_MAX = 2;

@Controller('api/boards')
export class BoardExportController {
  private underWay = 0;

  constructor(
    private readonly database: DataSource,
    private readonly staff: Staff,
  ) {}

  @Get(':id/export')
  async export(
    @Req() { call }: FastifyRequest,
    @Param('id') id: string,
    @Query('format') extension = 'csv',
  ): Promise<StreamableFile> {
    await this.staff.admit(call, 'MODERATOR');
    const format = BOARD_FORMATS.get(extension);
    if (!format) throw badInput('The format must be csv or jsonl.', { argument: 'format' });
    if (!isBoardId(id)) throw notFound('board');
    const board = boardWithId(Number(id), await scheduleOf(this.database));
    // The digits may spell a period's first day wrongly.
    if (boardId(board) !== Number(id)) throw notFound('board');
    if (this.underWay >= EXPORTS_AT_ONCE_MAX) {
      const message = `At most ${EXPORTS_AT_ONCE_MAX} boards can be exported at once.`;
      throw overLimit('exports', EXPORTS_AT_ONCE_MAX, message);
    }
    this.underWay += 1;
    const stream = Readable.from(this.textOf(board, format), { objectMode: false });
    stream.once('close', () => (this.underWay -= 1));
    return new StreamableFile(stream, {
      type: format.contentType,
      disposition: `attachment; filename="${fileNameOf(board)}.${extension}"`,
    });
  }

  private async *textOf(board: Board, format: BoardFormat): AsyncGenerator<string> {
    // The head waits for the first rows, so that a failure to read them is still a plain error.
    let head = format.head;
    for await (const entries of exportEntries(this.database, board)) {
      yield head + entries.map((entry) => format.line(entry)).join('');
      head = '';
    }
  }
}

function fileNameOf(board: Board): string {
  const scope = board.kind === 'MERIT' ? [] : [board.mode, board.chapter];
  return [...scope, board.kind, board.league, board.period.key].join('-').toLowerCase();
}
