import { h, t } from './dom.ts';

type Hit = { url: string; excerpt: string; meta: { title: string; where: string } };
type Pagefind = {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(words: string): Promise<{ results: { data(): Promise<Hit> }[] }>;
};

const maxHits = 20;
const nothing = { de: 'Nichts gefunden. Versuche ein kürzeres Wort.', en: 'Nothing found. Try a shorter word.' };
const dialog = document.querySelector('#_search') as HTMLDialogElement;
const input = dialog.querySelector('input') as HTMLInputElement;
const status = dialog.querySelector('p') as HTMLElement;
const list = dialog.querySelector('ol') as HTMLElement;

// This script lies one folder below the site's root, wherever that is hosted.
const root = import.meta.url.replace(/[^/]+\/[^/]+$/, '');
const index = import(/* @vite-ignore */ `${root}pagefind/pagefind.js`).then(async (pagefind: Pagefind) => {
  await pagefind.options({ baseUrl: new URL(root).pathname, excerptLength: 18 });
  return pagefind;
});

/** An excerpt is text with `<mark>` around the hits. Anything else in it that looks like a tag is text. */
const marked = (excerpt: string) =>
  excerpt
    .split(/<\/?mark>/)
    .map((text, index) => h(index % 2 ? 'mark' : 'span', {}, text.replaceAll('&lt;', '<').replaceAll('&gt;', '>')));

function row({ url, excerpt, meta }: Hit): HTMLElement {
  const parts = [h('small', {}, meta.where), h('b', {}, meta.title), h('span', {}, ...marked(excerpt))];
  // Within this deck, the view stays as it is.
  const href = url.startsWith(`${location.pathname}#`) ? url.slice(url.indexOf('#')) : url;
  return h('li', {}, h('a', { href }, ...parts));
}

input.addEventListener('input', async () => {
  const words = input.value;
  const { results } = await (await index).search(words);
  const hits = await Promise.all(results.slice(0, maxHits).map((result) => result.data()));
  if (words !== input.value) return;
  list.replaceChildren(...hits.map(row));
  const summary = hits.length > 0 ? { de: `Treffer: ${results.length}`, en: `Results: ${results.length}` } : nothing;
  status.textContent = words.trim() && t(summary);
});

dialog.addEventListener('keydown', (event) => {
  const stops = [input, ...list.querySelectorAll('a')];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) stops[stops.indexOf(event.target as HTMLInputElement) + by]?.focus();
  else if (event.key === 'Escape') dialog.close();
  else if (event.key === 'Enter' && event.target === input) stops[1]?.click();
  else return;
  event.preventDefault();
});

list.addEventListener('click', () => dialog.close());

export function openSearch(): void {
  if (!dialog.open) dialog.showModal();
  input.select();
}
