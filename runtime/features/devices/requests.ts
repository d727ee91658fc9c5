import type { Point } from '../../contract/adventure';
import type { Device, PlayerRequest, Seat } from '../../contract/device-messages';
import { byId } from '../../contract/lookup';
import { readDice } from '../../dice/typed-dice';
import { isUncovered } from '../../geometry/ground';
import { isOnMap } from '../../geometry/point';
import type { App } from '../../ui/app';
import { withRules } from '../../ui/use-game';
import { viewNow } from '../screen/feed-players';
import { showPing } from '../screen/ping';
import { screenRules } from '../screen/rules';
import { tokenRules } from '../tokens/rules';
import { markerId } from '../tokens/state';
import { deviceRules } from './rules';
import { mapOnShow, seatsOf } from './seats';

/** It is judged by what the players see, so that no answer tells them more. */
function isInView(app: App, at: Point): boolean {
  const map = mapOnShow(viewNow(withRules(app, screenRules)));
  return !!map && isOnMap(at) && isUncovered(map.fog, map.aspect, at);
}

function move(app: App, seat: Seat, id: string, at: Point): string | null {
  if (id !== seat.token) return 'You may not move that now.';
  const { game } = withRules(app, tokenRules);
  const action = { type: 'moveTokens' as const, moves: [{ id, at }] };
  // It snaps to the grid, which could carry it into the fog.
  const context = { adventure: game.adventure, rules: game.rules, random: Math.random, now: Date.now() };
  const { tokens, markers } = tokenRules.acts.moveTokens.apply(game.session.value, action, context);
  const landed = byId(tokens, id) ?? markers.find((marker) => markerId(marker.id) === id);
  if (!landed || !isInView(app, at) || !isInView(app, landed.at)) return 'You can’t see that spot.';
  game.act(action);
  return null;
}

function ping(app: App, { character }: Seat, at: Point): string | null {
  if (!isInView(app, at)) return 'You can’t see that spot.';
  showPing(app, at, () => !isInView(app, at));
  app.game.showToast(`${character.name} points at the map.`);
  return null;
}

function roll(app: App, { character }: Seat, typed: string): string | null {
  const dice = readDice(typed);
  if ('fault' in dice) return dice.fault;
  withRules(app, deviceRules).game.act({ type: 'rollForPlayer', who: character.name, dice });
  return null;
}

/** Does what a device asks, or gives the reason why not. */
export function decide(app: App, devices: Device[], from: string, request: PlayerRequest): string | null {
  const typed = withRules(app, deviceRules, screenRules);
  const seat = seatsOf(devices, typed.game.session.value, viewNow(typed)).get(from);
  if (!seat) return 'Choose a character first.';
  switch (request.type) {
    case 'move':
      return move(app, seat, request.token, request.at);
    case 'ping':
      return ping(app, seat, request.at);
    case 'roll':
      return roll(app, seat, request.dice);
  }
}
