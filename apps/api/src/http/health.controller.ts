import { Refusal } from '@chaosforge/domain/refusals';
import { Health, watchdog } from '@chaosforge/platform';
import { Controller, Get } from '@nestjs/common';
import { Allow } from '../request-context/allow.js';

const OK = { status: 'ok' } as const;

@Controller()
export class HealthController {
  constructor(private readonly health: Health) {}

  /** It asks nothing of the database, whose outage no restart of this process would mend. */
  @Get('healthz')
  @Allow('PUBLIC')
  live(): typeof OK {
    const problem = watchdog.problem();
    if (problem) throw new Refusal('UNAVAILABLE', problem);
    return OK;
  }

  @Get('readyz')
  @Allow('PUBLIC')
  async ready(): Promise<typeof OK> {
    const problem = await this.health.problem();
    if (problem) throw new Refusal('UNAVAILABLE', problem);
    return OK;
  }
}
