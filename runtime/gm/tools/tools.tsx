import { Clocks } from './clocks';
import { Log } from './log';
import { Preview } from './preview';
import { Tables } from './tables';
import { Timer } from './timer';
import { Turns } from './turns';
import './tools.css';

export function Tools() {
  return (
    <aside class="column-tools" aria-label="Tools">
      <div class="tools">
        <Preview />
        <Turns />
      </div>
      <div class="tools tools-lesser">
        <Timer />
        <Clocks />
        <Tables />
      </div>
      <Log />
    </aside>
  );
}
