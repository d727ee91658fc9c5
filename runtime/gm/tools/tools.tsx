import { Fight } from '../fight/fight';
import { useFields } from '../use-fields';
import { Clocks } from './clocks';
import { Log } from './log';
import { Yielding } from './panel';
import { Preview } from './preview';
import { Tables } from './tables';
import { Timer } from './timer';
import { Turns } from './turns';
import './tools.css';

export function Tools() {
  const { fight } = useFields('fight');
  return (
    <aside class="column-tools" aria-label="Tools" data-fighting={!!fight}>
      <div class="tools">
        <Preview />
        {!fight && <Turns />}
      </div>
      {fight && <Fight fight={fight} />}
      <div class="tools tools-lesser">
        <Yielding.Provider value={!!fight}>
          {fight && <Turns />}
          <Clocks />
          <Timer />
          <Tables />
        </Yielding.Provider>
      </div>
      <Log />
    </aside>
  );
}
