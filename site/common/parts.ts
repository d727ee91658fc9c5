import { UserError } from './errors';

/** Large pieces that the first paint doesn't need. The build writes each to parts/NAME.js. */
export type Part =
  | 'drafts'
  | 'worker'
  | 'editor'
  | 'example'
  | 'pdf'
  | 'pdf-data'
  | 'dnd5-srd'
  | 'jschardet'
  | 'mammoth'
  | 'key-networks';

const loading = new Map<Part, Promise<string>>();

/** A page opened from disk can't fetch, so a part is a script that leaves its text on its own element. */
export function loadPart(name: Part): Promise<string> {
  const text =
    loading.get(name) ??
    new Promise<string>((resolve, reject) => {
      const script: HTMLScriptElement & { payload?: string } = document.createElement('script');
      script.src = `parts/${name}.js`;
      script.onload = script.onerror = () => {
        script.remove();
        if (script.payload !== undefined) {
          resolve(script.payload);
          return;
        }
        loading.delete(name);
        reject(
          new UserError(
            'Part of Castellan did not load',
            `Check your connection and try again. If this site is a copy on your disk, it needs parts/${name}.js beside index.html.`,
          ),
        );
      };
      document.head.append(script);
    });
  loading.set(name, text);
  return text;
}
