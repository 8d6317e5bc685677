import { getCollection } from 'astro:content';
import type { Lang } from '@seminar/text';
import { defineHastPlugin, defineMdastPlugin, markdownToHtml } from 'satteri';
import { linkTarget } from '../build/links.ts';
import { codeBlock } from './code.ts';

const glossary = await getCollection('glossary');
const termsByLink = new Map(glossary.map((term) => [`term:${term.id}`, term]));

export const termsIn = (lang: Lang) =>
  glossary
    .map(({ id, data }) => ({ id, see: data.see, ...data[lang] }))
    .sort((a, b) => a.term.localeCompare(b.term, lang));

export const withoutMarks = (text: string) => text.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').replace(/`|\*\*/g, '');

/** The attributes of a link that an author wrote. A term carries its definition. */
export function linkAttributes(link: string, lang: Lang, module?: string): Record<string, string> {
  const href = linkTarget(link, lang, module) ?? link;
  const term = termsByLink.get(link);
  return term ? { href, class: 'term', 'aria-description': withoutMarks(term.data[lang].definition) } : { href };
}

const fences = (lang: Lang) =>
  defineMdastPlugin({
    name: 'fences',
    code: async (node) => ({
      type: 'html',
      value: await codeBlock({ code: node.value, language: node.lang ?? 'text', copy: lang }),
    }),
    // `<name>` in a sentence is a placeholder, not a tag.
    html: ({ value }) => ({ type: 'text', value }),
  });

const links = (lang: Lang, module?: string) =>
  defineHastPlugin({
    name: 'links',
    element: {
      filter: ['a'],
      visit(node, context) {
        const attributes = linkAttributes(String(node.properties.href), lang, module);
        for (const [name, value] of Object.entries(attributes)) context.setProperty(node, name, value);
      },
    },
  });

export async function markdown(text: string, lang: Lang, module?: string): Promise<string> {
  const { html } = await markdownToHtml(text, { mdastPlugins: [fences(lang)], hastPlugins: [links(lang, module)] });
  return html;
}

/** One line of Markdown: code, emphasis and links. The word joiner keeps `1.` or `#` from starting a block. */
export const inline = async (text: string, lang: Lang, module?: string): Promise<string> =>
  (await markdown(`\u2060 ${text.trim().replaceAll('\n', '  \n\u2060 ')}`, lang, module))
    .replaceAll('\u2060 ', '')
    .replace(/^<p>|<\/p>\s*$/g, '');
