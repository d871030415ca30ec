import type { Member } from '../contract/members';
import { dayAt, DEFAULT_TIME_ZONE, type Day } from '../domain/days';
import type { Env } from './env';

/** Today in the cooperative's time zone, wherever the device is. */
export const todayFor = ({ clock }: Env, member: Member): Day =>
  dayAt(clock.now(), member.cooperative?.timeZone ?? DEFAULT_TIME_ZONE);

export const todayInOffice = ({ clock, viewer }: Env): Day =>
  dayAt(clock.now(), viewer?.user.configuration?.timeZone ?? DEFAULT_TIME_ZONE);
