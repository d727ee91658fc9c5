import puppeteer from 'puppeteer-core';
import { firefoxPath } from './installed-browsers.js';

/** A headless stock Firefox, driven by Puppeteer. */
export function launch(options = {}) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    timeout: 80_000,
    defaultViewport: { width: 1366, height: 768 },
    // Puppeteer turns this off, but for everyone else each local file is an origin of its own.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    ...options,
  });
}
