// The list of frames, and the chosen one in full.
import type { TraceFrame } from '@seminar/probe';
import { h, t } from '../dom.ts';
import { jsonLines, shortened } from './json.ts';

const keptRows = 200;

export type Frames = { add(frame: TraceFrame): void; addStderr(text: string): void; clear(): void };

function nameOf({ message }: TraceFrame): string {
  if (!message) return t({ de: 'kein JSON-RPC', en: 'not JSON-RPC' });
  if (typeof message.method === 'string') return message.method;
  return 'error' in message ? 'error' : 'result';
}

const plainLines = (text = '') => [h('span', { class: 'line' }, shortened(text))];

export function framesIn(list: HTMLElement, view: HTMLElement): Frames {
  let newest: HTMLInputElement | undefined;
  const contents = new WeakMap<EventTarget, () => HTMLElement[]>();

  function show(radio: EventTarget | null) {
    const lines = radio && contents.get(radio);
    view.replaceChildren(h('code', {}, ...(lines?.() ?? [])));
    view.scrollTop = 0;
  }

  function row(kind: string, name: string, id: string, lines: () => HTMLElement[]): HTMLInputElement {
    const radio = h('input', { class: 'cover', type: 'radio', name: 'frame' }) as HTMLInputElement;
    contents.set(radio, lines);
    list.append(h('label', { class: kind }, radio, h('span', {}, name.slice(0, 100)), ' ', h('small', {}, id)));
    if (list.childElementCount > keptRows) list.firstElementChild?.remove();
    return radio;
  }

  /** A burst of frames is drawn once. */
  function follow(radio: HTMLInputElement) {
    radio.checked = true;
    if (!newest) {
      queueMicrotask(() => {
        show(newest ?? null);
        list.scrollTop = list.scrollHeight;
        newest = undefined;
      });
    }
    newest = radio;
  }

  list.addEventListener('input', ({ target }) => (target as HTMLInputElement).checked && show(target));
  return {
    add(frame) {
      const { direction, message, text } = frame;
      const id = message && 'id' in message ? `#${JSON.stringify(message.id).slice(0, 12)}` : '';
      follow(row(direction, nameOf(frame), id, () => (message ? jsonLines(message) : plainLines(text))));
    },
    addStderr: (text) => void row('stderr', 'stderr', '', () => plainLines(text)),
    clear() {
      list.replaceChildren();
      view.replaceChildren();
    },
  };
}
