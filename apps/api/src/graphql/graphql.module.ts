import { Log } from '@chaosforge/platform';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { apolloOptions } from './apollo.js';
import { Sockets } from './sockets.js';

@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [Log],
      useFactory: apolloOptions,
    }),
  ],
  providers: [Sockets],
})
export class GraphqlServerModule {}
