import type { ComponentChildren } from 'preact';
import type { GameMap } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { menuItem } from '../../ui/button';
import type { MapTool } from '../../ui/map-tool';
import { Menu } from '../../ui/menu';
import { Slot } from '../../ui/slot';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { DEFAULT_TOOL, mapToolsOf, workspaceOf } from './workspace';

/** Pressing the tool that is in use puts it down, unless it is one of the toolbar's. */
export function ToolButtons({ place, class: name }: { place: MapTool['place']; class: string }) {
  const app = useApp();
  const { tool } = workspaceOf(app);
  const inUse = useWatched(tool);
  return mapToolsOf(app, place).map(({ id, name: label }) => (
    <button
      key={id}
      class={name}
      aria-pressed={id === inUse}
      onClick={() => (tool.value = id === inUse && place !== 'toolbar' ? DEFAULT_TOOL : id)}
    >
      {label}
    </button>
  ));
}

/** Preparing and fighting each put the other's tools away. Play leads to either. */
export function ToolMenu({ map, children }: { map: GameMap; children: ComponentChildren }) {
  const app = useApp();
  const { tool, isFighting } = workspaceOf(app);
  const place = byId(mapToolsOf(app), useWatched(tool))?.place;
  const isPreparing = place === 'prepare';
  const isInFight = useWatched(isFighting) && !isPreparing;
  return (
    <>
      <Menu label="map tools" class={isPreparing || place === 'play' ? 'strong' : 'quiet'}>
        {children}
        {isPreparing ? (
          menuItem('back to play', () => (tool.value = DEFAULT_TOOL))
        ) : (
          <>
            <ToolButtons place="play" class="menu-item" />
            <Slot name="mapMenu" map={map} />
          </>
        )}
        {!isInFight && <hr />}
        {!isInFight && <ToolButtons place="prepare" class="menu-item" />}
      </Menu>
      {isInFight && <ToolButtons place="fight" class="button quiet" />}
    </>
  );
}
