import './steps.css';

const SAMPLE = `### 4. Salt store
> White drifts bury the shelves.

**2 brine crabs** (HP 5, 3) guard 2d6 pearls.`;

export function Steps() {
  return (
    <ol class="steps">
      <li>
        <h2>Write it plainly</h2>
        <pre>{SAMPLE}</pre>
      </li>
      <li>
        <h2>Get one file</h2>
        <p>
          Keep the Markdown and its pictures in a folder. Castellan packs them into a single page, and points to any
          line that needs fixing.
        </p>
      </li>
      <li>
        <h2>Run the night</h2>
        <p>
          Dice roll, torches burn down and fog lifts as you click. It suits any rules, and saves as you go.{' '}
          <a href="docs/guide.html#running-a-game">See how it plays</a>.
        </p>
      </li>
    </ol>
  );
}
