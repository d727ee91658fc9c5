import { useEffect, useState } from 'preact/hooks';
import type { Box, Inset } from '../../../contract/ground';

export interface LoadedInset {
  box: Box;
  picture: HTMLImageElement;
}

/** One that can't be read is left out, and the players see their own picture there. */
export async function loadInsets(insets: readonly Inset[] = []): Promise<LoadedInset[]> {
  const loading = insets.map(async ({ box, address }) => {
    const picture = Object.assign(new Image(), { src: address });
    await picture.decode();
    return { box, picture };
  });
  return (await Promise.allSettled(loading)).flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
}

const NONE: LoadedInset[] = [];

/** They are never earlier ones: a secret that is taken back must go at once. */
export function useInsets(insets: readonly Inset[] = []): LoadedInset[] {
  const name = JSON.stringify(insets);
  const [loaded, setLoaded] = useState<{ name: string; all: LoadedInset[] }>();
  useEffect(() => {
    let isWanted = insets.length > 0;
    void loadInsets(insets).then((all) => isWanted && setLoaded({ name, all }));
    return () => {
      isWanted = false;
    };
  }, [name]);
  return loaded?.name === name ? loaded.all : NONE;
}
