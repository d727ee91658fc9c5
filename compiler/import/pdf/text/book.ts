import type { Job } from '../../importer';
import type { BookReading } from '../book-choices';
import { findAdventures } from './adventures';
import { findAreas } from './areas';
import { areaSettings } from './ask-outline';
import { joinKeys, openAreas } from './area-headings';
import type { Block } from './block';
import { gatherBlocks } from './blocks';
import { markBoxes } from './boxes';
import { Setting } from './breaks';
import { readCover } from './cover';
import { reportDoubts } from './doubts';
import { mendDropCaps } from './drop-caps';
import { markEntries } from './entries';
import { flowOf, type Item } from './flow';
import { markHeadings, type Bookmark } from './headings';
import { sortByKeys } from './key-order';
import { takeLabels } from './labels';
import { assignLevels, fitLevels } from './levels';
import { mainType, type Page } from './page';
import { describeStyles } from './reading';
import { dropRunningHeads } from './running-heads';
import { splitSpreads } from './spreads';
import { joinStatBlocks } from './stat-blocks';
import { Vocabulary } from './vocabulary';
import { writeBlocks } from './write';

export interface Book {
  /** Empty if no heading stands out as one. */
  title: string;
  /** Lines of front matter. */
  settings: string[];
  lines: { text: string; page: number }[];
  reading: BookReading;
}

/** What the PDF says of itself. */
interface Recorded {
  title: string;
  bookmarks: readonly Bookmark[];
}

/** Where most of a book is in boxes, they are its layout and mean nothing. */
function dropCommonPanels(blocks: readonly Block[]): void {
  const length = (some: readonly Block[]) =>
    some.reduce((sum, block) => sum + (block.kind === 'words' ? block.pieces.length : 0), 0);
  if (length(blocks.filter(({ panel }) => panel)) > length(blocks) * 0.7)
    for (const block of blocks) delete block.panel;
}

/** The book's paragraphs, tables and figures in reading order, without its page furniture. */
async function readBlocks(pages: Page[], step: Job['step']) {
  const body = mainType(pages.flatMap(({ lines }) => lines.flatMap(({ pieces }) => pieces)));
  for (const page of pages) page.figures = takeLabels(page, page.figures, body);
  const runningHeads = dropRunningHeads(pages, body.size);
  const vocabulary = new Vocabulary(pages.flatMap(({ lines }) => lines));
  const flows: Item[][] = [];
  for (const page of pages) {
    await step('Putting the text in order', 0.85 + (0.1 * page.number) / pages.length);
    mendDropCaps(page, vocabulary);
    const figures = page.figures.map(({ box, markdown }) => ({ ...box, markdown }));
    flows.push(flowOf(page, figures, body.size));
  }
  const items = flows.flat();
  const lines = items.flatMap((item) => (item.kind === 'line' ? item.line : []));
  markEntries(lines);
  const setting = new Setting(lines, body);
  return { blocks: gatherBlocks(items, setting, vocabulary), setting, runningHeads };
}

/** Learns a book's styles and what each is for, and then sets it as Markdown. */
export async function writeBook(
  sheets: Page[],
  recorded: Recorded,
  { step, doubt, choices = {} }: Pick<Job, 'step' | 'doubt' | 'choices'>,
): Promise<Book> {
  const pages = splitSpreads(sheets);
  const sheetOf = (page: number) => pages[page - 1]?.sheet ?? 1;
  const { blocks: gathered, setting, runningHeads } = await readBlocks(pages, step);
  const ranks = markHeadings(gathered, setting, recorded.bookmarks, sheetOf);
  dropCommonPanels(gathered);
  const cover = readCover(gathered, recorded.title, setting.body);
  const drawn = joinKeys(joinStatBlocks(cover.rest, setting));
  assignLevels(drawn, ranks);
  const whole = sortByKeys(drawn);

  await step('Finding the areas', 0.95);
  const inWhole = findAreas(whole, setting, choices.headings);
  const adventures = findAdventures(whole, inWhole.areas, setting).map(({ blocks, ...told }) => {
    const firstPage = sheetOf(blocks[0]?.page ?? 1);
    const lastPage = sheetOf(blocks.at(-1)?.page ?? 1);
    return { blocks, told: { id: `${firstPage} ${told.title}`, ...told, firstPage, lastPage } };
  });
  const chosen = adventures.find(({ told }) => told.id === choices.adventure);
  const wanted = chosen?.blocks.slice(1) ?? whole;
  if (chosen) assignLevels(wanted, ranks);
  const { areas, inside } = chosen ? findAreas(wanted, setting, choices.headings) : inWhole;
  const blocks = fitLevels(openAreas(wanted, areas), inside);
  const boxes = markBoxes(blocks, setting, choices.boxes);

  const shown = chosen ? pages.slice((wanted[0]?.page ?? 1) - 1, wanted.at(-1)?.page) : pages;
  reportDoubts(shown, blocks, boxes.boxes, runningHeads, (message, page) => doubt(message, page && sheetOf(page)));
  const written = writeBlocks(blocks, setting);
  return {
    title: chosen?.told.title ?? cover.title,
    settings: areaSettings(blocks, written),
    lines: written.map(({ text, block }) => ({ text, page: sheetOf(block.page) })),
    reading: { ...describeStyles(blocks, boxes, sheetOf), adventures: adventures.map(({ told }) => told) },
  };
}
