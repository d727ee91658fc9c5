import type { Code, RootContent } from 'mdast';
import type { ProseNode } from '../../runtime/contract/prose';
import type { Code as ProblemCode } from '../core/codes';
import { didYouMean, foldName, slipOf } from '../core/names';
import { asTyped, placed } from './nodes';
import { lineOf, type Line, type Source } from '../core/source';
import type { Slip } from '../core/problem';

export interface Row {
  text: string;
  line: Line;
}

export interface Field extends Row {
  label: string;
  /** The label as it is compared. */
  name: string;
  value: string;
}

/** Splits a row at its first colon. */
export function fieldOf(row: Row): Field | null {
  const colon = row.text.indexOf(':');
  const label = row.text.slice(0, Math.max(colon, 0)).trim();
  return label
    ? { text: row.text, line: row.line, label, name: foldName(label), value: row.text.slice(colon + 1).trim() }
    : null;
}

export const unquote = (text: string) => text.replace(/^(?:"([^"]*)"|'([^']*)'|“([^”]*)”)$/, '$1$2$3');

/** A fenced block being read. It sees to it that a row which can't be used is both reported and shown. */
export class Fence {
  readonly line: Line;
  /** Without the blank ones. */
  readonly rows: Row[];
  private readonly unused: Row[] = [];

  constructor(
    readonly node: Code,
    private readonly source: Source,
  ) {
    this.line = lineOf(node);
    this.rows = node.value
      .split('\n')
      .map((text, i) => ({ text, line: this.line + 1 + i }))
      .filter(({ text }) => text.trim());
  }

  reject(row: Row, message: string, code: ProblemCode = 'block-line-unused', slip?: Slip): void {
    this.source.report(code, row.line, message, slip);
    this.unused.push(row);
  }

  /** Takes the named fields, once each, and hands every other row to `other`, which by default rejects it. */
  fields<Name extends string>(names: readonly Name[], other?: (row: Row) => void): Partial<Record<Name, Field>> {
    const fields: Partial<Record<Name, Field>> = {};
    const folded = names.map(foldName);
    for (const row of this.rows) {
      const field = fieldOf(row);
      const name = field && names[folded.indexOf(field.name)];
      if (field && name && fields[name])
        this.reject(row, `This block already has its ${name}. Remove one, or start another block.`);
      else if (field && name) fields[name] = field;
      else if (other) other(row);
      else {
        const slip = slipOf(field?.label ?? '', names);
        const message = `A line here starts with one of ${names.join(':, ')}:.${didYouMean(slip)}`;
        this.reject(row, message, 'block-line-unused', slip);
      }
    }
    return fields;
  }

  /** The block's own node, if it has one, and then the rejected rows as typed. */
  leave(prose?: ProseNode): RootContent[] {
    const rows = this.unused.toSorted((a, b) => a.line - b.line).map((row) => row.text);
    return [
      ...(prose ? [placed(prose, this.line)] : []),
      ...(rows.length ? [asTyped(rows.join('\n'), this.line)] : []),
    ];
  }

  /** Reports the whole block, and leaves it as typed. */
  giveUp(code: ProblemCode, message: string): { nodes: RootContent[] } {
    this.source.report(code, this.line, message);
    return { nodes: [this.node] };
  }
}
