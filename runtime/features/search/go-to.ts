import { byId } from '../../contract/lookup';
import type { App } from '../../ui/app';
import { runCommand } from '../../ui/command';
import { readingOf } from '../areas/reading';
import { rollInBox } from '../dice/dice-box';
import { openStatBlock } from '../monsters/open-blocks';
import { AllNotes } from '../notes/notes';
import { showTable } from '../tables/table-marks';
import { openTerm } from '../terms/term';
import type { Hit } from './finder';
import { showHit } from './show-hit';

function onceDrawn(selector: string, work: (element: HTMLElement) => void): void {
  queueMicrotask(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (element) work(element);
  });
}

/** Takes the GM to what they chose, or does it. */
export function goTo(app: App, { kind, target, title, terms, isByName }: Hit): void {
  const mark = (element: Element) => !isByName && showHit(element, terms);
  const bringIn = (element: Element) => element.scrollIntoView({ block: 'center' });
  const enter = (element: HTMLElement) => {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus();
    mark(element);
  };
  if (kind === 'area' || kind === 'section') {
    readingOf(app).open(target);
    onceDrawn('.reader', enter);
  } else if (kind === 'monster') {
    openStatBlock(app, target);
    onceDrawn(`.tray [aria-label="${CSS.escape(`${title} stat block`)}"]`, enter);
  } else if (kind === 'spell' || kind === 'condition') {
    openTerm(app, target);
  } else if (kind === 'table') {
    showTable(app, target);
    // After `showTable` has scrolled.
    requestAnimationFrame(() => onceDrawn(`[data-table="${CSS.escape(target)}"]`, mark));
  } else if (kind === 'note' && byId(app.game.adventure.entries, target)) {
    readingOf(app).open(target);
    onceDrawn('.reader .note-field', bringIn);
  } else if (kind === 'note' || kind === 'log note') {
    app.dialog.value = AllNotes;
    onceDrawn(`[data-note="${CSS.escape(kind === 'note' ? target : `log ${target}`)}"]`, bringIn);
  } else if (kind === 'character') {
    runCommand(app, 'the-party');
  } else if (kind === 'dice') {
    rollInBox(app, target);
  } else {
    runCommand(app, target);
  }
}
