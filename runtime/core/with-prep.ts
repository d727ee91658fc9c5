import type { Session } from './session';

/** The session with these fields of its preparation changed. */
export const withPrep = <S extends Session>(session: S, change: Partial<S['prep']>): S => ({
  ...session,
  prep: { ...session.prep, ...change },
});
