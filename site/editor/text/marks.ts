import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { Problem } from '../../../compiler/index';

export const fixLabel = ({ meant }: NonNullable<Problem['fix']>) => `Change to “${meant}”`;

/** Null once the words have gone from their line. */
export function fixEdit(doc: Text, { line, fix }: Problem) {
  if (!fix || line > doc.lines) return null;
  const { text, from } = doc.line(line);
  // The compiler reads a line without its invisible characters, so the column can be a little out.
  const column = text.indexOf(fix.typed, fix.column);
  return column < 0 ? null : { from: from + column, to: from + column + fix.typed.length, insert: fix.meant };
}

export function diagnostics(doc: Text, problems: Problem[]): Diagnostic[] {
  return problems.map((problem) => {
    const { fix, message } = problem;
    const edit = fixEdit(doc, problem);
    const { from, to } = edit ?? doc.line(Math.min(problem.line, doc.lines));
    const severity = problem.severity === 'note' ? 'info' : problem.severity;
    if (!fix || !edit) return { from, to, severity, message };
    const apply: NonNullable<Diagnostic['actions']>[number]['apply'] = (view, start, end) => {
      view.dispatch({ changes: { from: start, to: end, insert: fix.meant }, userEvent: 'fix' });
      view.focus();
    };
    return { from, to, severity, message, actions: [{ name: fixLabel(fix), apply }] };
  });
}
