import type { Command } from '../command';
import type { Desk } from '../desk';

const timerOf = ({ game }: Desk) => game.session.value.timer;
const isTiming = (desk: Desk) => typeof timerOf(desk)?.runningSince === 'number';

export const toolCommands: Command[] = [
  { name: 'next turn', key: 'T', run: ({ game }) => game.act({ type: 'nextTurn' }) },
  {
    name: 'turn -1',
    does: 'Go back one turn',
    available: ({ game }) => game.session.value.turn > 0,
    run: ({ game }) => game.act({ type: 'turnBack' }),
  },
  { name: 'check wandering', does: 'Roll for an encounter', run: ({ game }) => game.act({ type: 'checkWandering' }) },
  { name: 'start timer', available: (desk) => !isTiming(desk), run: ({ game }) => game.act({ type: 'startTimer' }) },
  { name: 'pause timer', available: isTiming, run: ({ game }) => game.act({ type: 'pauseTimer' }) },
  { name: 'end session', available: (desk) => !!timerOf(desk), run: ({ game }) => game.act({ type: 'endTimer' }) },
];
