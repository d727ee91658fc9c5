import { MenuItem } from '../ui/button';
import { allCommands, isAvailable, keysOf } from '../ui/command';
import { Hint } from '../ui/layout';
import { Menu } from '../ui/menu';
import { useApp, useGame } from '../ui/use-game';
import './more-menu.css';

const HEADINGS = { more: 'At the table', improvise: 'Improvise', records: 'Notes and records', saves: 'Saved games' };

function Items() {
  const app = useApp();
  useGame();
  return (
    <div class="more-menu">
      {Object.entries(HEADINGS).map(([menu, heading]) => {
        const commands = allCommands(app).filter((command) => command.menu === menu && isAvailable(command, app));
        return (
          commands.length > 0 && (
            <div key={menu}>
              <Hint>{heading}</Hint>
              {commands.map((command) => (
                <MenuItem key={command.id} title={command.does} onClick={() => command.run(app)}>
                  {command.name}
                  {command.key && <kbd aria-hidden>{keysOf(command)[0]}</kbd>}
                </MenuItem>
              ))}
            </div>
          )
        );
      })}
    </div>
  );
}

export function MoreMenu() {
  return (
    <Menu label="more">
      <Items />
    </Menu>
  );
}
