import type { ComponentChildren } from 'preact';
import { useWatched } from '../../view/use-watched';
import { useDesk } from '../desk';
import './panel.css';

interface Props {
  title: string;
  /** Stands beside the title, and stays when the panel is folded. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Panel({ title, aside, class: name = '', children }: Props) {
  const desk = useDesk();
  const { folded } = useWatched(desk.preferences);
  const open = !folded.includes(title);
  const toggle = () => desk.prefer({ folded: open ? [...folded, title] : folded.filter((other) => other !== title) });
  return (
    <section class={`panel ${name}`} data-open={open}>
      <div class="panel-title">
        <h2 class="heading">
          <button aria-expanded={open} onClick={toggle}>
            {title}
          </button>
        </h2>
        {aside}
      </div>
      {open && children}
    </section>
  );
}
