import { render } from 'preact';
import { Bench } from './bench';
import type { EditorScript } from './open';
import { Workbench } from './workbench';

(document.currentScript as EditorScript).mount = (draft, host, kit) => {
  const bench = new Bench(draft, kit.worker);
  render(<Workbench bench={bench} page={kit.preview} />, host);
  return () => {
    render(null, host);
    bench.close();
  };
};
