import { version } from '../../package.json';
import { didYouMean, readCall, wrongCall } from './call';
import { COMMANDS } from './commands';
import { cause, errorCode, EXIT, Failure, type ExitStatus } from './failure';
import { help, usage } from './help';

async function dispatch(args: string[]): Promise<ExitStatus> {
  const [name, ...rest] = args;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (name === undefined) {
    console.error(help());
    return EXIT.wrongCall;
  }
  if (name === 'help' || flags.includes('--help') || flags.includes('-h')) {
    console.log(help(args.find((arg) => COMMANDS.has(arg))));
    return EXIT.done;
  }
  if (name === '--version' || name === '-v') {
    console.log(version);
    return EXIT.done;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    const hint = didYouMean(name, [...COMMANDS.keys(), '--help', '--version']);
    throw wrongCall(`There is no command "${name}".${hint}\nRun castellan --help to see what there is.`);
  }
  try {
    const call = readCall(name, command, rest);
    return await (await command.load()).run(call);
  } catch (error) {
    const isWrongCall = error instanceof Failure && error.status === EXIT.wrongCall;
    throw isWrongCall ? wrongCall(`${error.message}\nUsage: ${usage(name, command)}`) : error;
  }
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader such as `head` may stop early, which is no fault.
    if (errorCode(error) !== 'EPIPE') process.exit(EXIT.failed);
  });
}

// `serve` builds in a process of its own, which must not outlive it.
process.once('disconnect', () => process.exit());
process.channel?.unref();

// All is written by now. Left to itself, Node would first free the whole heap.
process.once('beforeExit', () => process.exit());

dispatch(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error: unknown) => {
    console.error(`castellan: ${error instanceof Failure ? error.message : `Stopped unexpectedly: ${cause(error)}`}`);
    process.exitCode = error instanceof Failure ? error.status : EXIT.failed;
  },
);
