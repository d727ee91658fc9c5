import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { useApp } from './use-game';
import { useWatched } from './use-watched';
import './panel.css';

interface Props {
  /** By which it is remembered as folded. */
  id: string;
  title: string;
  /** Stands beside the title, and stays when the panel is folded. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** Whether the panels inside must make room for a fight. How the GM had them is kept for when it ends. */
export const Yielding = createContext(false);

export function PanelTitle(props: { title: string; open: boolean; toggle: () => void; children?: ComponentChildren }) {
  return (
    <div class="panel-title">
      <h2 class="heading">
        <button aria-expanded={props.open} onClick={props.toggle}>
          {props.title}
        </button>
      </h2>
      {props.children}
    </div>
  );
}

export function Panel({ id, title, aside, class: name = '', children }: Props) {
  const app = useApp();
  const { folded } = useWatched(app.preferences);
  const isYielding = useContext(Yielding);
  const [isCalled, setCalled] = useState(false);
  if (isCalled && !isYielding) setCalled(false);
  const open = isYielding ? isCalled : !folded.includes(id);
  function toggle(): void {
    if (isYielding) setCalled(!open);
    else app.prefer({ folded: open ? [...folded, id] : folded.filter((other) => other !== id) });
  }
  return (
    <section class={`panel ${name}`} data-open={open}>
      <PanelTitle title={title} open={open} toggle={toggle}>
        {(open || !isYielding) && aside}
      </PanelTitle>
      {open && children}
    </section>
  );
}
