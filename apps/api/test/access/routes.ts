import { RequestMethod } from '@nestjs/common';

/** Such as `GET /api/keys`. The module is imported late, once the harness has prepared for it. */
export async function servedRoutes() {
  const { ApiModule } = await import('../../src/api.module.js');
  return Reflect.getMetadata('controllers', ApiModule).flatMap((controller) =>
    Object.getOwnPropertyNames(controller.prototype).flatMap((name) => {
      const handler = controller.prototype[name];
      const method = RequestMethod[Reflect.getMetadata('method', handler)];
      const path = [controller, handler].map((part) => Reflect.getMetadata('path', part)).join('/');
      return method ? `${method} ${`/${path}`.replace(/\/+/g, '/')}` : [];
    }),
  );
}
