import { emit, on } from './events.ts';
import { isReading, module, root } from './position.ts';

const relayed = [
  ['deck:moved', 'deck:move'],
  ['deck:changed', 'deck:change'],
  ['deck:screened', 'deck:screen'],
] as const;

/** Keeps this browser's windows on one module in step, whatever their language. A reader is left in peace. */
export function linkWindows(): void {
  const channel = new BroadcastChannel(`seminar:${new URL('../../..', location.href).pathname}${module}`);
  const takesPart = () => !isReading() && root.dataset.view !== 'print';
  for (const [happened, request] of relayed)
    on(happened, (state) => state.remote || !takesPart() || channel.postMessage([request, state]));
  channel.onmessage = ({ data: [type, state] }) => takesPart() && emit(type, state);
  if (root.dataset.view === 'presenter') channel.postMessage(['deck:report', null]);
}
