import { memoize } from '../../../contract/memoize';

/** A canvas off the page. One that `isRead` is kept in memory, not on the graphics card, so that every window draws it alike. */
export function newSheet(width: number, height: number, isRead = true): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width) || 1;
  canvas.height = Math.round(height) || 1;
  const pen = canvas.getContext('2d', { willReadFrequently: isRead });
  if (!pen) throw new Error('No canvas');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

/** A drawing has no pixels of its own, and may call a whole square ten across. */
export const isDrawing = (picture: HTMLImageElement) => picture.src.startsWith('data:image/svg');

/** Gives a function that keeps the latest answers for each picture. `question` is all else that one depends on. */
export function rememberFor<T>(most: number) {
  const answersFor = memoize<HTMLImageElement, [], Map<string, T>>(() => new Map());
  return (picture: HTMLImageElement, question: unknown, work: () => T): T => {
    const known = answersFor(picture);
    const name = JSON.stringify(question);
    const answer = known.get(name) ?? work();
    known.delete(name);
    known.set(name, answer);
    if (known.size > most) known.delete(known.keys().next().value ?? '');
    return answer;
  };
}
