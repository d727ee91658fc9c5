import { h, type ComponentChild } from 'preact';
import { clipKind } from '../../contract/clips';
import { byId } from '../../contract/lookup';
import type { ElementNode, ImageNode, Prose, ProseNode } from '../../contract/prose';
import { addressNow } from '../../platform/media';
import { Text } from '../../ui/prose';
import { Credit } from '../../ui/credit';
import { useApp } from '../../ui/use-game';
import { abilityRows, fieldRows } from '../monsters/stat-block';
import { PaperTable } from './paper-table';

export function PaperImage({ media, alt }: { media: string; alt: string }) {
  return <img src={addressNow(useApp().game.adventure.media, media)} alt={alt} />;
}

function Picture({ image: { media, alt, credit, source } }: { image: ImageNode }) {
  const kind = clipKind(byId(useApp().game.adventure.media, media));
  return (
    <span class="picture">
      {media && !kind ? <PaperImage media={media} alt={alt} /> : <em>[{alt || source}]</em>}{' '}
      <span class="hint">{credit}</span>
    </span>
  );
}

export function PaperStatBlock({ id }: { id: string }) {
  const monster = byId(useApp().game.adventure.monsters, id);
  if (!monster) return null;
  return (
    <section class="card stat-block">
      <h3>{monster.name}</h3>
      {fieldRows(monster.fields, onPaper)}
      {abilityRows(monster.abilities, onPaper)}
      <Credit id={monster.credit} isOpen />
      {monster.art && <Picture image={monster.art} />}
    </section>
  );
}

function Clock({ id }: { id: string }) {
  const clock = byId(useApp().game.adventure.clocks, id);
  if (!clock) return null;
  return (
    <section class="card">
      <h3>{clock.name}</h3>
      <p class="book-boxes">{Array.from({ length: clock.segments }, () => h('i', null))}</p>
      {onPaper(clock.note)}
    </section>
  );
}

function element({ tag, attributes = {}, children }: ElementNode): ComponentChild {
  if (tag === 'input') return 'checked' in attributes ? '☑' : '☐';
  return h(tag, tag === 'details' ? { open: 'open' } : attributes, ...onPaper(children));
}

function draw(node: ProseNode): ComponentChild {
  if (typeof node === 'string') return node;
  switch (node.type) {
    case 'element':
      return element(node);
    case 'dice':
      return node.text;
    case 'mention':
      return [onPaper(node.children), node.hpText];
    case 'link':
    case 'stats':
      return onPaper(node.children);
    case 'readAloud':
      return <blockquote class="read-aloud">{onPaper(node.children)}</blockquote>;
    case 'gmQuote':
      return <blockquote>{onPaper(node.children)}</blockquote>;
    case 'image':
      return <Picture image={node} />;
    case 'statblock':
      return <PaperStatBlock id={node.monster} />;
    case 'clock':
      return <Clock id={node.clock} />;
    case 'table':
      return <PaperTable id={node.table} />;
    default:
      return <Text prose={[node]} />;
  }
}

/** The text as its author wrote it: every fold open, HP as numbers, and nothing to press. */
export const onPaper = (prose: Prose): ComponentChild[] => prose.map(draw);
