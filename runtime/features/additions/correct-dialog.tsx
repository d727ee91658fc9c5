import { h, type ComponentChild } from 'preact';
import type { Entry } from '../../contract/adventure';
import { oneLine } from '../../contract/markdown-text';
import { plainText, type ProseNode } from '../../contract/prose';
import { correctionOf, replaceRuns, runsIn } from '../../contract/runs';
import type { Closes } from '../../ui/dialog';
import { Hint } from '../../ui/layout';
import { useApp } from '../../ui/use-game';
import { AdditionForm } from './add-dialogs';
import { additionRules } from './rules';

const FIELD = 'field';

function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.closest('form')?.requestSubmit();
}

/** The text's bare shape, with nothing to press in it. */
function draw(node: ProseNode): ComponentChild {
  if (typeof node === 'string') return node;
  if (node.type === 'readAloud' || node.type === 'gmQuote')
    return <blockquote data-kind={node.type}>{node.children.map(draw)}</blockquote>;
  if (node.type !== 'element') return <b>{plainText([node])}</b>;
  const inside = node.children.map(draw);
  if (node.tag !== FIELD) return h(node.tag.replace(/^(details|summary)$/, 'div').replace('input', 'i'), {}, ...inside);
  return (
    <span role="textbox" aria-label={node.attributes?.was} contenteditable="plaintext-only" onKeyDown={submitOnEnter}>
      {inside}
    </span>
  );
}

/** `entry` is as the author wrote it. */
export function CorrectDialog({ entry, close }: Closes & { entry: Entry }) {
  const { session, act } = useApp(additionRules).game;
  const own = session.value.prep.corrections.filter((correction) => correction.entry === entry.id);
  const fields = replaceRuns(entry.prose, (run) => [
    { type: 'element', tag: FIELD, attributes: { was: run.was }, children: [correctionOf(run, own)?.now ?? run.was] },
  ]);
  function save(_: unknown, form: HTMLFormElement): void {
    const typed = form.querySelectorAll('[role=textbox]');
    const runs = runsIn(entry.prose).map((run, i) => ({ ...run, now: oneLine(typed[i]?.textContent ?? run.was) }));
    act({ type: 'correct', area: entry.id, runs });
  }
  return (
    <AdditionForm title="Correct the words" submit={save} close={close}>
      <Hint>Type over any underlined words. What you type in boxed text can be sent to the players.</Hint>
      <div class="prose correcting">{fields.map(draw)}</div>
    </AdditionForm>
  );
}
