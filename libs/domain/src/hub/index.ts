export { outfitFor } from './campaign.js';
export { GiveawayStore } from './giveaway-store.js';
export { HubStore, type HubSnapshot } from './hub-store.js';
export { Coupon, GameEvent, LedgerRow, OrbRow } from './hub.entities.js';
export { changeHub, loadHub } from './change-hub.js';
export { LedgerStore, post } from './ledger.js';
export { OrbStore } from './orb-store.js';
