import type { Cell } from '../table.js';
import { atDesk, minuteOf, type Reasoned } from './desk.js';

interface GameEvent {
  id: string;
  title: string;
  gold: number;
  startsAt: string;
  endsAt: string;
}

interface Coupon {
  code: string;
  gold: number;
  uses: number;
  usesMax: number | null;
  expiresAt: string | null;
}

const EVENT = 'id title gold startsAt endsAt';
const COUPON = 'code gold uses usesMax expiresAt';

function eventRow({ id, title, gold, startsAt, endsAt }: GameEvent): Record<string, Cell> {
  return { id, gold, from: minuteOf(startsAt), until: minuteOf(endsAt), title };
}

function couponRow({ code, gold, uses, usesMax, expiresAt }: Coupon): Record<string, Cell> {
  return { code, gold, uses, of: usesMax ?? '', until: minuteOf(expiresAt) };
}

export const events = atDesk(async (desk) => {
  const found = await desk.api.graphql<{ events: GameEvent[] }>(`{ events { ${EVENT} } }`);
  desk.list(found.events, eventRow);
});

export const createEvent = atDesk<Reasoned & { gold: number; from?: string; until: string }>(
  async (desk, { gold, from, until, reason }, [title]) => {
    const { made } = await desk.api.graphqlOnce<{ made: GameEvent }>(
      `mutation ($title: String!, $gold: Int!, $from: DateTime, $until: DateTime!, $reason: String!) {
        made: createEvent(title: $title, gold: $gold, startsAt: $from, endsAt: $until, reason: $reason) {
          ${EVENT}
        }
      }`,
      { title, gold, from, until, reason },
    );
    desk.list([made], eventRow);
  },
);

export const endEvent = atDesk((desk, options, [id = '']) =>
  desk.act('endEvent', id, options, 'The event has ended.'),
);

export const coupons = atDesk(async (desk) => {
  const found = await desk.api.graphql<{ coupons: Coupon[] }>(`{ coupons { ${COUPON} } }`);
  desk.list(found.coupons, couponRow);
});

export const createCoupon = atDesk<Reasoned & { gold: number; uses?: number; until?: string }>(
  async (desk, { gold, uses, until, reason }, [code]) => {
    const { made } = await desk.api.graphqlOnce<{ made: Coupon }>(
      `mutation ($code: String, $gold: Int!, $uses: Int, $until: DateTime, $reason: String!) {
        made: createCoupon(code: $code, gold: $gold, usesMax: $uses, expiresAt: $until, reason: $reason) {
          ${COUPON}
        }
      }`,
      { code, gold, uses, until, reason },
    );
    desk.list([made], couponRow);
  },
);

export const endCoupon = atDesk((desk, { reason }, [code]) =>
  desk.change(
    '($code: String!, $reason: String!) { changed: endCoupon(code: $code, reason: $reason) }',
    { code, reason },
    'The coupon has expired.',
  ),
);
