import { memoize } from '../contract/memoize';
import type { App } from './app';

/** A feature's transient state, made when it is first asked for. None of it is play, and none is saved. */
export const perApp: <State>(create: (app: App) => State) => (app: App) => State = memoize;
