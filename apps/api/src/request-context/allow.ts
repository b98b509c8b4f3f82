import {
  applyDecorators,
  Injectable,
  SetMetadata,
  UseGuards,
  type CanActivate,
  type OnModuleInit,
} from '@nestjs/common';
import { METHOD_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { RESOLVER_TYPE_METADATA } from '@nestjs/graphql';
import type { GraphqlContext, RequestContext } from './request-context.js';

const ACCESS = Symbol('access');

const CHECKS = {
  /** Anyone. The viewer is not looked up, so the answer can be shared. */
  PUBLIC: null,
  /** A player who is not banned, and only reads. */
  SIGNED_IN: (ctx) => ctx.requireSignedIn(),
  /** The same, charged as a write. */
  PLAYER: (ctx) => ctx.requirePlayer(),
  /** The same, but not with an API token. */
  SESSION: (ctx) => ctx.requireSession(),
  MODERATOR: (ctx) => ctx.requireStaff('MODERATOR'),
  ADMIN: (ctx) => ctx.requireStaff('ADMIN'),
} satisfies Record<string, ((ctx: RequestContext) => Promise<unknown>) | null>;

interface AllowOptions {
  /** A caller who is signed out passes too: read `ctx.playerOrNull`. */
  orVisitor?: boolean;
  /**
   * Refuses pages of other origins. It is for what only a limit by address holds back, as a busy
   * site has the addresses of all its visitors.
   */
  ownOriginOnly?: boolean;
}

/** Says who may use a query, mutation, subscription or route, which then reads `ctx.player` or `ctx.staff`. */
export function Allow(
  access: keyof typeof CHECKS,
  { orVisitor, ownOriginOnly }: AllowOptions = {},
): MethodDecorator {
  const [declare, check] = [SetMetadata(ACCESS, access), CHECKS[access]];
  if (!check && !ownOriginOnly) return declare;
  const guard: CanActivate = {
    async canActivate(host) {
      // A route's first argument is its request, and a resolver's third is its context.
      const { ctx } = host.getArgByIndex<GraphqlContext>(host.getType() === 'http' ? 0 : 2);
      if (ownOriginOnly) ctx.requireOwnOrigin();
      if (check && (!orVisitor || (await ctx.viewer()))) await check(ctx);
      return true;
    },
  };
  return applyDecorators(declare, UseGuards(guard));
}

/** Stops the API from starting while an operation or a route has no `@Allow`. */
@Injectable()
export class AccessDeclarations implements OnModuleInit {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  onModuleInit(): void {
    const hosts = [...this.discovery.getProviders(), ...this.discovery.getControllers()];
    const undeclared = hosts.flatMap(({ metatype }) => {
      const methods = (metatype?.prototype ?? {}) as Record<string, object>;
      return this.scanner
        .getAllMethodNames(methods)
        .filter((name) => lacksAllow(methods[name] ?? {}))
        .map((name) => `${metatype?.name}.${name}`);
    });
    if (undeclared.length > 0) throw new Error(`@Allow is missing on ${undeclared.join(', ')}.`);
  }
}

function lacksAllow(method: object): boolean {
  const parentType = String(Reflect.getMetadata(RESOLVER_TYPE_METADATA, method));
  const isOperation = ['Query', 'Mutation', 'Subscription'].includes(parentType);
  const isRoute = Reflect.hasMetadata(METHOD_METADATA, method);
  return (isOperation || isRoute) && !Reflect.hasMetadata(ACCESS, method);
}
