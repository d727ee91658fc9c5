import { Masthead } from '../home/masthead';
import { SetbackNotice } from '../result/notices';
import { asSetback } from '../setback';

export function Unplayable({ error }: { error: unknown }) {
  return (
    <>
      <Masthead />
      <main class="alone">
        <SetbackNotice setback={asSetback(error)} />
        <a class="button loud" href={location.pathname}>
          Go to the home page
        </a>
      </main>
    </>
  );
}
