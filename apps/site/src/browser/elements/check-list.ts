import { module } from '../position.ts';
import { recall, remember } from '../stored.ts';

customElements.define(
  'check-list',
  class extends HTMLElement {
    connectedCallback() {
      const boxes = [...this.querySelectorAll('input')];
      const name = `ticks:${module}/${this.closest('[data-slide]')?.id}`;
      const ticks = recall(name) ?? '';
      for (const [index, box] of boxes.entries()) box.checked ||= ticks[index] === '1';
      this.addEventListener('input', () => remember(name, boxes.map(({ checked }) => Number(checked)).join('')));
    }
  },
);
