import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { AccountResolver } from './account.resolver.js';
import { Accounts } from './accounts.js';
import { ExportController } from './export.controller.js';
import { NoticeResolver } from './notice.resolver.js';
import { PasswordChecks } from './password-checks.js';
import { SignInResolver } from './sign-in.resolver.js';
import { SignIns } from './sign-ins.js';

@Module({
  imports: [PlayersModule],
  controllers: [ExportController],
  providers: [AccountResolver, Accounts, NoticeResolver, PasswordChecks, SignInResolver, SignIns],
})
export class AccountsModule {}
