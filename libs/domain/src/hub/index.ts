export { changeHub } from './change-hub.js';
export { GiveawayStore } from './giveaway-store.js';
export { HubStore, type HubSnapshot } from './hub-store.js';
export type { Coupon, GameEvent, LedgerRow } from './hub.entities.js';
export { LedgerStore, postToLedger } from './ledger.js';
export { OrbStore } from './orb-store.js';
