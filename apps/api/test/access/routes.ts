import { RequestMethod } from '@nestjs/common';

/** Such as `GET /api/keys`. The module is imported late, once the harness has prepared for it. */
export async function servedRoutes() {
  const { FEATURES } = await import('../../src/api.module.js');
  const controllers = FEATURES.flatMap((one) => Reflect.getMetadata('controllers', one) ?? []);
  return controllers.flatMap((controller) =>
    Object.getOwnPropertyNames(controller.prototype).flatMap((name) => {
      const handler = controller.prototype[name];
      const method = RequestMethod[Reflect.getMetadata('method', handler)];
      const path = [controller, handler].map((part) => Reflect.getMetadata('path', part)).join('/');
      return method ? `${method} ${`/${path}`.replace(/\/+/g, '/')}` : [];
    }),
  );
}
