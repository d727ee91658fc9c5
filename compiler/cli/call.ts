import { parseArgs } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import { EXIT, Failure, type ExitStatus } from './failure';

export interface Option {
  /** What the help calls its value. A switch has none. */
  value?: string;
  short?: string;
  help: string;
}

export interface Command {
  operands: string[];
  options: Record<string, Option>;
  help: string;
  load(): Promise<{ run: (call: Call) => Promise<ExitStatus> }>;
}

/** What was typed after the command's name. */
export interface Call {
  operands: string[];
  /** A switch that was given has an empty value. */
  options: Map<string, string>;
}

export const wrongCall = (message: string) => new Failure(message, EXIT.wrongCall);

export function didYouMean(typed: string, known: string[]): string {
  const near = known.length > 0 ? closest(typed, known) : '';
  return near && distance(typed, near) <= Math.max(2, typed.length / 3) ? ` Did you mean "${near}"?` : '';
}

export function readCall(name: string, command: Command, args: string[]): Call {
  const known = new Map(Object.entries(command.options));
  const options = Object.fromEntries(
    [...known].map(([key, { value, short }]) => [
      key,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const call: Call = { operands: positionals, options: new Map() };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = known.get(token.name);
    if (!option) {
      const flags = [...known.keys()].map((key) => `--${key}`);
      throw wrongCall(`${name} has no option ${token.rawName}.${didYouMean(token.rawName, flags)}`);
    }
    const isMissing = !token.value || (!token.inlineValue && /^-\D/.test(token.value));
    if (option.value && isMissing) throw wrongCall(`${token.rawName} needs ${option.value} after it.`);
    if (!option.value && token.value !== undefined) throw wrongCall(`${token.rawName} takes no value.`);
    call.options.set(token.name, token.value ?? '');
  }
  const missing = command.operands.filter((_, i) => !positionals[i]);
  if (missing.length > 0) throw wrongCall(`${name} needs ${missing.join(' and ')}.`);
  const extra = positionals[command.operands.length];
  if (extra !== undefined) throw wrongCall(`"${extra}" is one argument too many. Put quotes round a name with spaces.`);
  return call;
}

export function wholeNumber(call: Call, name: string, [min, max]: [number, number]): number | undefined {
  const typed = call.options.get(name);
  if (typed === undefined) return undefined;
  if (/^-?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw wrongCall(`--${name} needs a whole number from ${min} to ${max}, not "${typed}".`);
}
