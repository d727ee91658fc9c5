import { useGame } from '../desk';
import './lights.css';

export function Lights() {
  const { adventure, session, act } = useGame();
  return (
    <>
      <div class="row">
        {adventure.rules.lights.map(({ name, turns }) => (
          <button
            key={name}
            class="button"
            title={`Burns for ${turns} turns`}
            onClick={() => act({ type: 'addLight', name, turns })}
          >
            + {name.toLowerCase()}
          </button>
        ))}
      </div>
      {session.lights.length > 0 && (
        <ul class="bare-list">
          {session.lights.map(({ id, name, turns, left }) => (
            <li key={id} class="light" data-low={left <= 1}>
              <span>{name}</span>
              <span class="light-wick">
                <span style={{ width: `${(100 * left) / turns}%` }} />
              </span>
              <span class="figures">{left > 0 ? `${left} left` : 'out'}</span>
              <button
                class="button quiet"
                aria-label={`remove ${name}`}
                onClick={() => act({ type: 'removeLight', light: id })}
              >
                ✕
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
