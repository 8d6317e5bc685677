// In a class, the trainer's deck leads and the room's decks follow.
import { host } from '../host.ts';
import { root } from '../position.ts';
import { follow } from './follow.ts';
import { lead } from './lead.ts';

// The deck's script comes later in the page, and has run by then.
if (root.dataset.view !== 'print') addEventListener('DOMContentLoaded', host === 'trainer' ? lead : follow);
