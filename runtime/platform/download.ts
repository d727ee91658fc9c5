export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Such as "the-salt-keep-2026-03-14-2130". It holds nothing that a file system refuses. */
export function datedName(...words: string[]): string {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const name = words
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['castellan'];
  return `${name.join('-').slice(0, 70)}-${local.slice(0, 10)}-${local.slice(11, 16).replace(':', '')}`;
}
