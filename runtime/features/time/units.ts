import { TURNS_IN_WATCH } from '../turns/house-rules';

/** In minutes. */
export const TURN = 10;
export const HOUR = 60;
export const WATCH = TURNS_IN_WATCH * TURN;
export const DAY = 24 * HOUR;

export const dayOf = (time: number): number => Math.floor(time / DAY) + 1;

/** `14:00` */
export const hourText = (time: number): string => new Date(time * 60_000).toISOString().slice(11, 16);

/** `Day 2, 14:00` */
export const timeText = (time: number): string => `Day ${dayOf(time)}, ${hourText(time)}`;
