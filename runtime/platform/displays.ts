import * as v from 'valibot';
import type { Report } from '../contract/player-messages';
import { finite } from '../contract/schema';
import { defineSaveFormat } from '../contract/save-format';
import { localRecord, type LocalRecord } from './local-record';
import { storageKey } from './storage';

/** A display's place on the desktop. */
export interface Place {
  left: number;
  top: number;
  width: number;
  height: number;
}

type Display = Element & Record<`avail${Capitalize<keyof Place>}`, number>;
type Desktop = Window & { getScreenDetails?: () => Promise<{ screens: Display[]; currentScreen: Display }> };

export const hasOtherDisplay = (): boolean => 'isExtended' in screen && screen.isExtended === true;

/** The display after the one that this window is on. The browser asks leave the first time; null if it is refused. */
export async function otherDisplay(): Promise<{ screen: Display; place: Place } | null> {
  const details = await (window as Desktop).getScreenDetails?.().catch(() => null);
  const screen = details?.screens[(details.screens.indexOf(details.currentScreen) + 1) % details.screens.length];
  if (!screen) return null;
  return {
    screen,
    place: { left: screen.availLeft, top: screen.availTop, width: screen.availWidth, height: screen.availHeight },
  };
}

const scaleFormat = defineSaveFormat({
  name: 'castellan-display',
  schema: v.object({ dotsPerInch: v.pipe(finite, v.minValue(1)) }),
  bare: (dotsPerInch) => ({ version: 1, data: { dotsPerInch } }),
});
const scales = new Map<string, LocalRecord<{ dotsPerInch: number }>>();

/** A display is known by its size, whichever adventure is played on it. */
function scaleOf({ display }: Report) {
  const size = `${display.width}x${display.height}`;
  const scale =
    scales.get(size) ?? localRecord(storageKey('display', size), scaleFormat, storageKey('dots-per-inch-1', size));
  scales.set(size, scale);
  return scale;
}

/** CSS pixels to the inch. It is kept in the display's own dots, so that zooming the window doesn't spoil it. */
export function inchOn(report: Report): number | null {
  const scale = scaleOf(report).read();
  return scale && scale.dotsPerInch / report.pixelRatio;
}

export function keepInch(report: Report, inch: number): void {
  const scale = scaleOf(report);
  scale.write({ ...scale.read(), dotsPerInch: inch * report.pixelRatio });
}
