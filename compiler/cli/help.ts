import type { Command, Option } from './call';
import { COMMANDS } from './commands';

const flag = (name: string, { short, value }: Option) => [short ? `-${short}` : `--${name}`, value].join(' ').trim();

export function usage(name: string, { operands, options }: Command): string {
  const flags = Object.entries(options).map(([key, option]) => `[${flag(key, option)}]`);
  return ['castellan', name, ...operands, ...flags].join(' ');
}

function describe([name, command]: [string, Command]): string {
  const options = Object.entries(command.options).map(
    ([key, option]) => `    ${flag(key, option).padEnd(17)}${option.help}`,
  );
  return [`  ${usage(name, command)}`, `    ${command.help}.`, ...options].join('\n');
}

/** For one command, or for all. */
export function help(only?: string): string {
  return [
    'Castellan turns a Markdown adventure into one offline page.',
    'Usage:',
    ...[...COMMANDS].filter(([name]) => only === undefined || name === only).map(describe),
    '  castellan --help | --version',
    'PATH is a folder, a Markdown file, a PDF, a .docx or a zip. serve also takes a built or saved page.',
  ].join('\n\n');
}
