import type { ButtonHTMLAttributes, ComponentProps } from 'preact';

interface Props extends Omit<ButtonHTMLAttributes, 'class' | 'role'> {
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

/** For a menu that is a plain list. With `isOn` it is a switch. */
export const menuItem = (label: string, run: () => unknown, isOn?: boolean) => (
  <MenuItem aria-pressed={isOn} onClick={run}>
    {label}
  </MenuItem>
);

/** Closes or removes something. `label` says what. */
export const CrossButton = ({ label, ...attributes }: Props & { label: string }) => (
  <Button type="button" quiet aria-label={label} {...attributes}>
    ✕
  </Button>
);
