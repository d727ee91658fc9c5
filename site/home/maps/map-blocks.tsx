import { writeMapBlock } from '../../../runtime/contract/map-block';
import type { MapFix } from '../../../compiler/internal';
import type { MapViews } from '../../build/map-views';
import { pathFrom } from '../../build/pictures';

/** The GM's fixes, as the blocks that would keep them with the adventure. */
export function MapBlocks({ views, fixes, file }: { views: MapViews; fixes: readonly MapFix[]; file: string }) {
  const blocks = views.maps.flatMap(({ image }) => {
    const pins = views.areas.flatMap(({ id, label }) => {
      const fix = fixes.find((one) => one.area === id && one.image === image);
      return fix ? { label, point: fix.pin ?? null, shapes: fix.shapes } : [];
    });
    return pins.length > 0 ? writeMapBlock({ image: pathFrom(file, image), pins }) : [];
  });
  if (blocks.length === 0) return null;
  return (
    <details class="map-blocks">
      <summary>Keep these fixes with the adventure</summary>
      <p>
        They are in the page that you download, and this browser remembers them. To keep them for good, paste this at
        the end of <code>{file}</code>.
      </p>
      <pre role="group" aria-label="Map blocks to paste" tabIndex={0}>
        {blocks.join('\n\n')}
      </pre>
    </details>
  );
}
