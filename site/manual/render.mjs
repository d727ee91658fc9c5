// Renders a page of docs/ for the site, where docs/ and shots/ lie as they do in the repository.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

const escaped = (value) => toHtml({ type: 'text', value });

/** Gives each heading the id that GitHub would, so one link serves both places. */
function anchorHeadings(tree) {
  const headings = [];
  visit(tree, 'heading', (node) => {
    const text = toString(node);
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const repeats = headings.filter((heading) => heading.slug === slug).length;
    const id = repeats ? `${slug}-${repeats}` : slug;
    node.data = { hProperties: { id } };
    headings.push({ depth: node.depth, text, slug, id });
  });
  return headings;
}

/** Where a link or picture leads on the site; null for a file that the site doesn't hold. */
function siteAddress(url) {
  if (/^(#|[a-z]+:)/.test(url)) return url;
  const path = posix.join('docs', url.split('#')[0]);
  if (!existsSync(path)) return null;
  if (path.startsWith('shots/')) return url;
  if (path.startsWith('example')) return '../example.zip';
  if (path === 'README.md') return '../index.html';
  return /^docs\/[^/]+\.md$/.test(path) ? url.replace('.md', '.html') : null;
}

function relink(tree) {
  visit(tree, ['link', 'image'], (node, index, parent) => {
    node.url = siteAddress(node.url);
    if (node.url !== null) return;
    parent.children.splice(index, 1, ...(node.children ?? []));
    return index;
  });
}

export function renderManualPage(markdown) {
  const tree = unified().use(remarkParse).use(remarkGfm).parse(markdown);
  relink(tree);
  // A wide table scrolls on a phone, so the keyboard must reach it.
  visit(tree, 'table', (node) => void (node.data = { hProperties: { tabIndex: 0 } }));
  const headings = anchorHeadings(tree);
  const contents = headings
    .filter(({ depth }) => depth === 2 || depth === 3)
    .map(({ depth, id, text }) => `<a class="h${depth}" href="#${id}">${escaped(text)}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(headings[0]?.text ?? 'Manual')} · Castellan</title>
<link rel="icon" href="../tower.svg">
<link rel="stylesheet" href="../manual.css">
</head>
<body>
<header class="masthead">
<a class="wordmark" href="../index.html">Castellan</a>
<nav aria-label="Site"><a href="guide.html">Guide</a><a href="../index.html">Build a page</a></nav>
</header>
<main class="manual">
<nav class="contents" aria-label="Contents">${contents.join('')}</nav>
<article>${toHtml(toHast(tree))}</article>
</main>
</body>
</html>
`;
}
