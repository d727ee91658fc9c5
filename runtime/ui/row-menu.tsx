import type { ComponentChildren } from 'preact';
import { MenuItem } from './button';
import { Menu } from './menu';
import './row-menu.css';

interface Props {
  name: string;
  shown: boolean;
  toggleShown: () => void;
  children?: ComponentChildren;
}

/** A light's or a clock's name, which opens all that can be done to it. */
export function RowMenu({ name, shown, toggleShown, children }: Props) {
  return (
    <span class="row-menu">
      <Menu label={name}>
        <MenuItem aria-pressed={shown} onClick={toggleShown}>
          show to players
        </MenuItem>
        {children}
      </Menu>
      {shown && (
        <svg viewBox="0 0 16 10" role="img" aria-label="shown to players">
          <title>The players see this</title>
          <path d="M1 5q7-8 14 0q-7 8-14 0z" />
          <circle cx="8" cy="5" r="1.4" />
        </svg>
      )}
    </span>
  );
}
