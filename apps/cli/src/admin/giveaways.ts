import { Coupons, Events } from '@chaosforge/client/command';
import { CreateCoupon, CreateEvent, EndCoupon, EndEvent } from '@chaosforge/client/staff';
import type { CouponFieldsFragment, EventFieldsFragment } from '@chaosforge/client/fragments';
import type { Row } from '../table.js';
import { adminCommand, minuteOf, type ReasonOption } from './admin-client.js';

function eventRow({ id, title, gold, startsAt, endsAt }: EventFieldsFragment): Row {
  return { id, gold, from: minuteOf(startsAt), until: minuteOf(endsAt), title };
}

function couponRow({ code, gold, uses, usesMax, expiresAt }: CouponFieldsFragment): Row {
  return { code, gold, uses, of: usesMax ?? '', until: minuteOf(expiresAt) };
}

export const events = adminCommand(async (admin) => {
  admin.list((await admin.api.request(Events)).events, eventRow);
});

export const createEvent = adminCommand<
  ReasonOption & { gold: number; from?: string; until: string }
>(async (admin, { gold, from, until, reason }, [title = '']) => {
  const event = { title, gold, startsAt: from, endsAt: until, reason };
  admin.list([(await admin.api.requestOnce(CreateEvent, event)).createEvent], eventRow);
});

export const endEvent = adminCommand((admin, options, [id = '']) =>
  admin.changeById(EndEvent, id, options, 'The event has ended.'),
);

export const coupons = adminCommand(async (admin) => {
  admin.list((await admin.api.request(Coupons)).coupons, couponRow);
});

export const createCoupon = adminCommand<
  ReasonOption & { gold: number; uses?: number; until?: string }
>(async (admin, { gold, uses, until, reason }, [code]) => {
  const coupon = { code, gold, usesMax: uses, expiresAt: until, reason };
  admin.list([(await admin.api.requestOnce(CreateCoupon, coupon)).createCoupon], couponRow);
});

export const endCoupon = adminCommand((admin, { reason }, [code = '']) =>
  admin.change(admin.api.request(EndCoupon, { code, reason }), 'The coupon has expired.'),
);
