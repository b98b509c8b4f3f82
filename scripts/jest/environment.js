import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const OFTEN_READ = `Array Boolean Error JSON Map Math Number Object Promise Reflect RegExp Set
  String Symbol Uint8Array Uint32Array WeakMap parseInt`.split(/\s+/);

/**
 * In Jest's sandbox each read of a global leaves compiled code, which makes the engine far
 * slower. A constant of the same name is found first, and costs nothing.
 */
export default class Environment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${OFTEN_READ.join()} } = globalThis;`, this.getVmContext());
  }
}
