import type { Action } from '../core/rules';
import type { Session } from '../core/session';
import type { App, Command } from './app';

export const keysOf = ({ key = [] }: Command): string[] => [key].flat();

export const isAvailable = (command: Command, app: App): boolean => command.available?.(app) ?? true;

export const allCommands = ({ features }: App): Command[] => features.flatMap(({ commands = [] }) => commands);

export function runCommand(app: App, id: string): void {
  allCommands(app)
    .find((command) => command.id === id && isAvailable(command, app))
    ?.run(app);
}

/** The `run` of a command that only opens a dialog. */
export const opensDialog = (dialog: App['dialog']['value']) => (app: App) => (app.dialog.value = dialog);

/** The `run` of a command that is always the same act. */
export const doesAct =
  <const A extends Action>(action: A) =>
  ({ game }: App<Session, A>) =>
    game.act(action);
