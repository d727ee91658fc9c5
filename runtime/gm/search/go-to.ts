import { byId } from '../../contract/lookup';
import { allCommands } from '../commands';
import type { Desk } from '../desk';
import { AllNotes } from '../text/notes';
import { showTable } from '../text/table-marks';
import { rollInBox } from '../tools/dice-box';
import type { Hit } from './finder';
import { showHit } from './show-hit';

function onceDrawn(selector: string, work: (element: HTMLElement) => void): void {
  requestAnimationFrame(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (element) work(element);
  });
}

/** Takes the GM to what they chose, or does it. */
export function goTo(desk: Desk, { kind, target, title, terms, isByName }: Hit): void {
  const mark = (element: Element) => !isByName && showHit(element, terms);
  const bringIn = (element: Element) => element.scrollIntoView({ block: 'center' });
  switch (kind) {
    case 'area':
    case 'section':
      desk.open(target);
      return onceDrawn('.reader', (reader) => (reader.focus(), mark(reader)));
    case 'monster':
      desk.openStatBlock(target);
      return onceDrawn(`.tray [aria-label="${CSS.escape(`${title} stat block`)}"]`, (block) => {
        block.tabIndex = -1;
        block.focus();
        mark(block);
      });
    case 'table':
      showTable(desk, target);
      return onceDrawn(`[data-table="${CSS.escape(target)}"]`, mark);
    case 'note':
    case 'log note':
      if (kind === 'note' && byId(desk.game.adventure.entries, target)) {
        desk.open(target);
        return onceDrawn('.reader .note-field', bringIn);
      }
      desk.dialog.value = AllNotes;
      return onceDrawn(`[data-note="${CSS.escape(kind === 'note' ? target : `log ${target}`)}"]`, bringIn);
    case 'dice':
      return rollInBox(desk, target);
    case 'command':
      allCommands()
        .find(({ name }) => name === target)
        ?.run(desk);
  }
}
