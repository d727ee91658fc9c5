export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const hundredths = (value: number): number => Math.round(value * 100) / 100;
