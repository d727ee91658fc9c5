import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  /** Stands beside the title. */
  aside: ComponentChildren;
  class?: string;
  'aria-label'?: string;
  children: ComponentChildren;
}

/** A boxed block in the text. */
export const Card = ({ title, aside, class: name = '', children, ...attributes }: Props) => (
  <section class={`card ${name}`} {...attributes}>
    <div class="card-title">
      <h3 class="heading">{title}</h3>
      {aside}
    </div>
    {children}
  </section>
);
