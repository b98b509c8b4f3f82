import { Controller, Get, Module } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { Mutation, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { AccessDeclarations, Allow } from '../../src/request-context/allow.js';

@Resolver()
class ForgetfulResolver {
  @Query(() => String)
  @Allow('PUBLIC')
  declared() {}

  @ResolveField(() => String)
  field() {}

  @Query(() => String)
  query() {}

  @Mutation(() => String)
  mutation() {}

  @Subscription(() => String)
  subscription() {}
}

@Controller()
class ForgetfulController {
  @Get('declared')
  @Allow('ADMIN')
  declared() {}

  @Get('route')
  route() {}
}

@Module({
  imports: [DiscoveryModule],
  controllers: [ForgetfulController],
  providers: [AccessDeclarations, ForgetfulResolver],
})
class ForgetfulModule {}

it('refuses to start, naming each operation and route that has no @Allow', async () => {
  const options = { logger: false, abortOnError: false };
  await expect(NestFactory.createApplicationContext(ForgetfulModule, options)).rejects.toThrow(
    '@Allow is missing on ForgetfulResolver.query, ForgetfulResolver.mutation, ForgetfulResolver.subscription, ForgetfulController.route.',
  );
});
