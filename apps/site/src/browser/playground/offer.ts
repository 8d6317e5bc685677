// What a server offers: its tools, resources and prompts, each with the form that asks for it.
import type { Ready, Request } from '@seminar/classroom/playground';
import type { Text } from '@seminar/text';
import { h, t } from '../dom.ts';

export type Item = {
  kind: Request['kind'];
  name: string;
  description?: string | undefined;
  schema?: unknown;
  example?: Request['values'] | undefined;
  /** Its name is a URI template, and the form's one field the URI. */
  isTemplate?: boolean;
};

export const kinds: Record<Item['kind'], { title: Text; verb: Text }> = {
  tool: { title: { de: 'Tools', en: 'Tools' }, verb: { de: 'Aufrufen', en: 'Call' } },
  resource: { title: { de: 'Resources', en: 'Resources' }, verb: { de: 'Lesen', en: 'Read' } },
  prompt: { title: { de: 'Prompts', en: 'Prompts' }, verb: { de: 'Abrufen', en: 'Get' } },
};

const fillIn = { de: 'Ersetze, was in geschweiften Klammern steht.', en: 'Replace what stands in braces.' };

export function itemsOf({ listing, examples }: Ready): Item[] {
  const tools = listing.tools.map(({ name, description, inputSchema }): Item => {
    const example = examples.find((each) => each.kind === 'tool' && each.name === name)?.values;
    return { kind: 'tool', name, description, schema: inputSchema, example };
  });
  const resources = listing.resources.map(
    ({ uri, description }): Item => ({ kind: 'resource', name: uri, description }),
  );
  const templates = listing.resourceTemplates.map(({ uriTemplate, description }): Item => {
    const schema = { properties: { uri: { type: 'string', description: t(fillIn) } }, required: ['uri'] };
    return {
      kind: 'resource',
      name: uriTemplate,
      description,
      schema,
      example: { uri: uriTemplate },
      isTemplate: true,
    };
  });
  const prompts = listing.prompts.map(({ name, description, arguments: all = [] }): Item => {
    const properties = Object.fromEntries(all.map((each) => [each.name, { ...each, type: 'string' }]));
    const required = all.flatMap((each) => (each.required ? each.name : []));
    return { kind: 'prompt', name, description, schema: { properties, required } };
  });
  return [...tools, ...resources, ...templates, ...prompts];
}

/** A radio button for each item, whose value is its index. */
export const offerList = (items: Item[]): HTMLElement[] =>
  Object.entries(kinds).flatMap(([kind, { title }]) => {
    const choices = items.flatMap((item, index) => {
      if (item.kind !== kind) return [];
      return h(
        'label',
        {},
        h('input', { class: 'cover', type: 'radio', name: 'item', value: String(index) }),
        item.name,
      );
    });
    const name = h('span', { class: 'kicker' }, t(title));
    return choices.length > 0 ? h('div', { role: 'group', 'aria-label': t(title) }, name, ...choices) : [];
  });
