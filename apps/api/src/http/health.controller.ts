import { Controller, Get, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../refusal.js';

const OK = { status: 'ok' } as const;

@Controller()
export class HealthController implements OnModuleDestroy {
  private stopping = false;

  constructor(private readonly database: DataSource) {}

  onModuleDestroy(): void {
    this.stopping = true;
  }

  /** It asks nothing of the database, whose outage no restart of this process would mend. */
  @Get('healthz')
  live(): typeof OK {
    return OK;
  }

  @Get('readyz')
  async ready(): Promise<typeof OK> {
    if (this.stopping) throw new Refusal('UNAVAILABLE', 'The server is stopping.');
    await this.database.query('SELECT 1').catch(() => {
      throw new Refusal('UNAVAILABLE', 'The database does not answer.');
    });
    return OK;
  }
}
