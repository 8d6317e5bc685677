// The trainer's deck tells the class where it is.
import type { Position } from '@seminar/classroom';
import { emit, on } from '../events.ts';
import { own, Refusal } from '../host.ts';
import { isReading, module } from '../position.ts';
import { onPress, show } from './bar.ts';

export function lead(): void {
  // The presenter's windows pause together.
  const channel = new BroadcastChannel('seminar:lead');
  const valuesOf = new Map<string, Position['values']>();
  let [paused, sending] = [false, false];
  let shown: Position | undefined;
  let unsent: Position | undefined;

  /** One request at a time, so that they arrive in order. */
  async function send(): Promise<void> {
    if (sending) return;
    sending = true;
    while (unsent && !paused) {
      const position = unsent;
      try {
        await own('slides', { body: position, signal: AbortSignal.timeout(5000) });
        if (unsent === position) unsent = undefined;
        if (!paused) show('leading');
      } catch (error) {
        show(error instanceof Refusal ? 'refused' : 'lost');
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
    sending = false;
  }
  function announce(): void {
    if (!shown || isReading()) return;
    const values = valuesOf.get(shown.slide);
    // A long text in a field must not hold up the slide.
    unsent = { ...shown, values: JSON.stringify(values ?? []).length < 16_000 ? values : undefined };
    send();
  }
  const pause = (wish: boolean) => {
    paused = wish;
    unsent = undefined;
    show(wish ? 'paused' : 'leading');
  };

  on('deck:moved', ({ slide, step, remote }) => {
    shown = { module, slide, step };
    if (!remote || document.hasFocus()) announce();
  });
  on('deck:changed', ({ slide, values, remote }) => {
    valuesOf.set(slide, values);
    if (!remote) announce();
  });
  onPress(() => {
    pause(!paused);
    channel.postMessage(paused);
    announce();
  });
  channel.onmessage = ({ data }) => (data === 'paused?' ? paused && channel.postMessage(true) : pause(data));
  channel.postMessage('paused?');
  show('leading');
  // Long enough for a paused window to answer, so that a look at another module does not take the room along.
  setTimeout(() => emit('deck:report', null), 100);
}
