// Stays warm while the editor is open. An edit is answered twice: at once for its own entry, then by a whole compile.
import { compile, type Compiled, type Project } from '../../../compiler/index';
import { Memory, revise, SETTING_CHOICES, writtenSettings, type Settled } from '../../../compiler/internal';
import { openChosen } from '../../builder/reading';
import { beyond, type Remembered } from '../../overrule/choices';
import { Folder } from './folder';
import type { Order, Proof, Reply } from './messages';

/** How long a compile runs before it looks for a newer edit, and how long typing must stop for one to start. */
const [SLICE_MS, LULL_MS] = [8, 150];

const [folder, memory] = [new Folder(), new Memory()];
let remembered: Remembered = { titles: new Map(), folders: new Map() };
let settled: Settled | undefined;
let latest = { version: 0, placed: 0, isShown: false };
let timer: ReturnType<typeof setTimeout> | undefined;
let isCompiling = false;

const reply = (message: Reply) => postMessage(message);
class Overtaken extends Error {}

/** A compile gives way to an edit that the preview already shows. Otherwise it is the freshest there is, and goes on. */
function pauses(order: typeof latest) {
  let since = performance.now();
  async function listen(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    await new Promise((heard) => {
      port1.onmessage = heard;
      port2.postMessage(null);
    });
    port1.close();
    if (latest !== order && latest.isShown) throw new Overtaken();
    since = performance.now();
  }
  return () => (performance.now() - since > SLICE_MS ? listen() : undefined);
}

/** With the choices made on the home page, as a download has them. They go by title. */
async function compileChosen(project: Project, pause: ReturnType<typeof pauses>): Promise<Compiled> {
  const chosenFor = (title = '') => beyond(writtenSettings(project), remembered.titles.get(title) ?? {});
  const guessed = chosenFor(settled?.adventure.title);
  const compiled = await compile(project, { memory, pause, settings: guessed });
  const settings = chosenFor(compiled.adventure.title);
  return JSON.stringify(settings) === JSON.stringify(guessed)
    ? compiled
    : compile(project, { memory, pause, settings });
}

const proofOf = (project: Project, { adventure, report, settled }: Compiled): Proof => ({
  notes: project.notes.map(({ path }) => path),
  headings: (settled?.links.directory.entries ?? []).map((entry) => ({
    id: entry.id,
    key: entry.kind === 'area' ? entry.key : null,
    name: entry.name,
    ...(settled?.links.source.place(entry.line) ?? { file: '', line: 1 }),
  })),
  monsters: [...new Set(adventure.monsters.map(({ name }) => name))],
  tables: adventure.tables.map(({ title }) => title),
  settings: SETTING_CHOICES,
  problems: report.problems,
});

async function settle(): Promise<void> {
  if (isCompiling) return;
  const order = latest;
  isCompiling = true;
  try {
    const project = await openChosen(folder.files(), remembered);
    const compiled = await compileChosen(project, pauses(order));
    settled = compiled.settled;
    const [proof, json] = [proofOf(project, compiled), JSON.stringify(compiled.adventure)];
    reply({ ...order, kind: 'proof', proof, json, media: await folder.unsent(compiled) });
  } catch (error) {
    if (!(error instanceof Overtaken)) reply({ kind: 'crash', message: String(error) });
  }
  isCompiling = false;
  if (latest !== order) settleSoon();
}

function settleSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => void settle(), latest.isShown ? LULL_MS : 0);
}

onmessage = ({ data }: MessageEvent<Order>) => {
  folder.take(data.changes);
  remembered = data.remembered ?? remembered;
  const [path = '', text] = (data.changes.length === 1 && data.changes[0]) || [];
  const revision = settled && typeof text === 'string' ? revise(settled, { path, text }) : null;
  if (revision) reply({ kind: 'revision', revision });
  latest = { version: data.version, placed: data.placed, isShown: revision !== null };
  settleSoon();
};
