import type { ButtonHTMLAttributes, ComponentProps } from 'preact';

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'role'> {
  /** The one thing most worth pressing here. */
  strong?: boolean;
  /** Has no outline, for what is seldom wanted. */
  quiet?: boolean;
  class?: string;
}

export function Button({ strong, quiet, class: name, ...attributes }: Props) {
  const classes = ['button', strong && 'strong', quiet && 'quiet', name].filter(Boolean).join(' ');
  return <button class={classes} {...attributes} />;
}

/** A press closes the menu that it stands in. */
export const MenuItem = (attributes: ComponentProps<'button'>) => <button class="menu-item" {...attributes} />;
