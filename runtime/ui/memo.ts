import { Component, type ComponentChildren, type ComponentType } from 'preact';

/** A component that its parent redraws only with other props. It is for the rows of a long list. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const before: Props = this.props;
      for (const name in next) if (next[name] !== before[name]) return true;
      for (const name in before) if (!(name in next)) return true;
      return false;
    }

    override render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
