import { decks } from 'virtual:course';
import { isLang, type Lang, langs, type Text } from '@seminar/text';
import { type Deck, minutesOf, slidesOf } from '../build/modules.ts';

type Page = { params: Record<string, string | undefined> };

export const langOf = ({ params }: Page): Lang => (isLang(params.lang) ? params.lang : 'en');

/** `const t = words(Astro)` gives `t({ de, en })`, which picks the page's language. */
export const words = (page: Page) => (text: Text) => text[langOf(page)];

export const decksIn = (lang: Lang): Deck[] => decks.filter((deck) => deck.lang === lang);

export function deckOf(page: Page): Deck {
  const deck = decksIn(langOf(page)).find(({ module }) => module === page.params.module);
  if (!deck) throw new Error("This component belongs on a module's page.");
  return deck;
}

export const eachLang = () => langs.map((lang) => ({ params: { lang } }));

export const twoDigits = (number: number) => String(number).padStart(2, '0');

export const duration = (minutes: number) => `${Math.round(minutes)}\u00a0min`;

/** Such as "52 slides · 118 min". */
export function extentOf(deck: Deck): string {
  const slides = slidesOf(deck);
  return `${slides.length} ${{ de: 'Folien', en: 'slides' }[deck.lang]} · ${duration(minutesOf(slides))}`;
}
