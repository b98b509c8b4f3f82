import {
  BoardExporter,
  isChapterBoard,
  parseBoardId,
  SeasonStore,
  type Board,
} from '@chaosforge/domain/boards';
import { badInput, found } from '@chaosforge/domain/refusals';
import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { Downloads } from '../http/downloads.js';
import { Allow } from '../request-context/allow.js';
import { BOARD_FORMATS, type BoardFormat } from './board-formats.js';

// Each holds a connection of the pool while the board is copied, and then a temporary file.
const EXPORTS_AT_ONCE_MAX = 2;

@Controller('api/boards')
export class BoardExportController {
  private readonly downloads = new Downloads('boards', EXPORTS_AT_ONCE_MAX);

  constructor(
    private readonly exporter: BoardExporter,
    private readonly seasons: SeasonStore,
  ) {}

  @Get(':id/export')
  @Allow('MODERATOR')
  async export(
    @Param('id') id: string,
    @Query('format') extension = 'csv',
  ): Promise<StreamableFile> {
    const format = BOARD_FORMATS.get(extension);
    if (!format) throw badInput('The format must be csv or jsonl.', { argument: 'format' });
    const board = found(parseBoardId(id, await this.seasons.schedule()), 'board');
    return new StreamableFile(this.downloads.start(this.textOf(board, format)), {
      type: format.contentType,
      disposition: `attachment; filename="${fileNameOf(board)}.${extension}"`,
    });
  }

  private async *textOf(board: Board, format: BoardFormat): AsyncGenerator<string> {
    // The head waits for the first rows, so that a failure to read them is still a plain error.
    let head = format.head;
    for await (const entries of this.exporter.entriesOf(board)) {
      yield head + entries.map((entry) => format.line(entry)).join('');
      head = '';
    }
  }
}

function fileNameOf(board: Board): string {
  const scope = isChapterBoard(board) ? [board.mode, board.chapter] : [];
  return [...scope, board.kind, board.league, board.period.key].join('-').toLowerCase();
}
