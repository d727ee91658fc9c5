import { useState } from 'preact/hooks';
import type { Point } from '../../../runtime/contract/adventure';
import { ARROWS } from '../../../runtime/geometry/arrows';
import { useObjectUrl } from '../../common/use-object-url';
import { titleOf, type MapView, type Placed } from './placing';

interface Props {
  map: MapView;
  placed: Placed[];
  chosen: string | undefined;
  onChoose: (area: string) => void;
  /** Given while a click would place a pin. */
  onPlace?: (point: Point) => void;
}

const onMap = (percent: number) => Math.max(0, Math.min(100, Math.round(percent * 10) / 10));
const at = ([x, y]: Point) => ({ left: `${x}%`, top: `${y}%` });

export function MapPicture({ map, placed, chosen, onChoose, onPlace }: Props) {
  // Each rebuild sends the same picture anew, and loading it again would flicker.
  const address = useObjectUrl(map.blob, [map.image, map.blob.size]);
  const [crosshair, setCrosshair] = useState<Point>([50, 50]);

  function place(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const isByKey = event.detail === 0;
    const x = onMap(((event.clientX - left) / width) * 100);
    const y = onMap(((event.clientY - top) / height) * 100);
    onPlace?.(isByKey ? crosshair : [x, y]);
  }

  function steer(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.5 : 2;
    setCrosshair(([x, y]) => [onMap(x + arrow[0] * step), onMap(y + arrow[1] * step)]);
  }

  return (
    <div class="map-picture" style={{ '--aspect': map.aspect }}>
      <img src={address} alt={map.name} decoding="async" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {placed.flatMap(({ area, shapes, isUnsure }) =>
          shapes.map((shape) => (
            <polygon points={shape.join(' ')} data-unsure={isUnsure} data-chosen={area.id === chosen} />
          )),
        )}
      </svg>
      {onPlace && (
        <button class="map-ground" aria-label="Place the pin. The arrow keys aim." onClick={place} onKeyDown={steer}>
          <span style={at(crosshair)} />
        </button>
      )}
      {placed.map(({ area, pin, isUnsure }) => (
        <button
          key={area.id}
          class="map-pin"
          style={at(pin)}
          title={titleOf(area)}
          aria-label={`Pin of ${titleOf(area)}`}
          aria-pressed={area.id === chosen}
          data-unsure={isUnsure}
          onClick={() => onChoose(area.id)}
        >
          {area.key || area.name.slice(0, 2)}
        </button>
      ))}
    </div>
  );
}
