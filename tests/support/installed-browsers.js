// Finds the browsers that the tests drive, and installs one where there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const CHROMIUM = {
  variable: 'CASTELLAN_BROWSER',
  // The headless shell comes first: it draws no window frame, which costs the others a second in every test.
  commands: [
    'chromium-headless-shell',
    'chromium',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    'chromium-browser',
  ],
  mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
  windows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
};
const FIREFOX = {
  variable: 'CASTELLAN_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  mac: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

function find({ variable, commands, mac, windows }) {
  const { env } = process;
  if (env[variable]) {
    if (!existsSync(env[variable])) throw new Error(`${variable} is ${env[variable]}, which does not exist.`);
    return env[variable];
  }
  const under = (folders, names) =>
    names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
  return [
    ...under((env.PATH ?? '').split(delimiter), commands),
    ...under(['/Applications', join(homedir(), 'Applications')], mac),
    ...under([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windows),
  ].find((path) => existsSync(path));
}

const run = (command, ...args) => spawnSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;

/** Works on Debian for root, or with a sudo that asks no password. */
function installFromDebian(name) {
  if (!existsSync('/etc/debian_version')) return;
  console.log(`Installing ${name} with apt-get…`);
  const apt = [
    ...(process.getuid() === 0 ? [] : ['sudo', '-n']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
  ];
  run(...apt, 'update');
  run(...apt, 'install', '-y', '--no-install-recommends', name);
}

export async function chromiumPath() {
  const installed = find(CHROMIUM);
  if (installed) return installed;
  const playwrights = (await import('playwright-core')).chromium.executablePath();
  if (existsSync(playwrights)) return playwrights;
  installFromDebian('chromium');
  if (find(CHROMIUM)) return find(CHROMIUM);
  console.log("Installing Playwright's Chromium…");
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
  if (existsSync(playwrights)) return playwrights;
  throw new Error(
    'No Chrome, Chromium or Edge was found, and none could be installed. Install one, or set CASTELLAN_BROWSER.',
  );
}

export function firefoxPath() {
  if (!find(FIREFOX)) installFromDebian('firefox-esr');
  const path = find(FIREFOX);
  if (!path)
    throw new Error('Firefox was not found, and could not be installed. Install it, or set CASTELLAN_FIREFOX.');
  return path;
}
