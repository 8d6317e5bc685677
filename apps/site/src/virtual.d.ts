declare module 'virtual:course' {
  export const decks: import('./build/modules.ts').Deck[];
  export const exercises: import('@seminar/workspace').Manifest[];
  export const branding: import('./build/branding.ts').Branding;
  /** The one module of a preview, or empty. */
  export const only: string;
  /** The compiled chapters, by file. */
  export const contents: Record<string, import('astro').MDXContent>;
}

declare module 'virtual:elements' {
  /** Loads a custom element, by its tag. */
  export const loaders: Record<string, () => Promise<unknown>>;
}

declare module 'virtual:paths' {
  export const paths: typeof import('./build/paths.ts').paths;
}
