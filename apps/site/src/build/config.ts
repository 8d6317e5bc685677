import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import type { AstroUserConfig } from 'astro';
import ownBranding from '../../site.config.ts';
import { type Branding, checkBranding } from './branding.ts';
import { type Course, readOutline } from './course.ts';
import { describeFault } from './faults.ts';
import { finishSite } from './finish.ts';
import { slidePlugins } from './mdx.ts';
import { paths as ownPaths } from './paths.ts';

export type SiteOptions = {
  branding?: Branding;
  /** The folders that hold the modules and the terms. */
  modules?: string;
  glossary?: string;
  /** Builds only this module's pages, even with faults, which its caller reports. */
  only?: string;
};

/** The source of `virtual:course`. */
function courseModule({ decks, exercises }: Course, branding: Branding, modules: string, only: string): string {
  const data = { decks, exercises, branding, only };
  const files = decks.flatMap((deck) => (!only || deck.module === only ? deck.chapters.map(({ file }) => file) : []));
  return [
    ...Object.entries(data).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`),
    ...files.map((file, index) => `import chapter${index} from ${JSON.stringify(join(modules, file))};`),
    `export const contents = {${files.map((file, index) => `${JSON.stringify(file)}: chapter${index}`)}};`,
  ].join('\n');
}

/** The source of `virtual:elements`. */
function elementsModule({ site, modules }: typeof ownPaths): string {
  const filesIn = (cwd: string, pattern: string) => globSync(pattern, { cwd }).map((file) => join(cwd, file));
  const files = [...filesIn(site, 'src/browser/elements/*-*.ts'), ...filesIn(modules, '*/elements/*-*.ts')];
  const loaders = files.map(
    (file) => `${JSON.stringify(basename(file, '.ts'))}: () => import(${JSON.stringify(file)})`,
  );
  return `export const loaders = {${loaders}};`;
}

const virtual = (name: string, source: string) => ({
  name,
  resolveId: (id: string) => (id === name ? `\0${id}` : undefined),
  load: (id: string) => (id === `\0${name}` ? source : undefined),
});

/** Astro overrides the plain settings. */
const browserScripts = {
  name: 'browser-scripts',
  configEnvironment: (name: string) =>
    name === 'client'
      ? {
          build: {
            // Preloading would write addresses from the root into the scripts.
            modulePreload: { polyfill: false, resolveDependencies: () => [] },
            // What every page's script shares with later ones is one request, not one for each set of importers.
            rolldownOptions: {
              output: { codeSplitting: { groups: [{ name: 'shared', test: /browser.(position|stored)\.ts$/ }] } },
            },
          },
        }
      : undefined,
};

export function siteConfig({ branding = ownBranding, only = '', ...folders }: SiteOptions = {}) {
  const paths = { ...ownPaths, ...folders };
  const course = readOutline(paths);
  if (course.faults.length > 0 && !only) throw new Error(`\n${course.faults.map(describeFault).join('\n')}\n`);
  return {
    // Astro's default drops the space between inline tags.
    compressHTML: true,
    trailingSlash: 'ignore',
    devToolbar: { enabled: false },
    build: { inlineStylesheets: 'always' },
    markdown: {
      syntaxHighlight: false,
      // Smart quotes would be English ones in German text, and would turn `--scope` into a dash.
      processor: satteri({ mdastPlugins: slidePlugins, features: { smartPunctuation: false } }),
    },
    integrations: [mdx(), { name: 'finish', hooks: { 'astro:build:done': ({ dir }) => finishSite(dir, !only) } }],
    vite: {
      plugins: [
        browserScripts,
        virtual('virtual:course', courseModule(course, checkBranding(branding, paths.site), paths.modules, only)),
        virtual('virtual:elements', elementsModule(paths)),
        // Pages are bundled, so they cannot find the folders from their own place.
        virtual('virtual:paths', `export const paths = ${JSON.stringify(paths)};`),
      ],
      build: { cssTarget: ['chrome123', 'firefox128', 'safari18'] },
    },
  } satisfies AstroUserConfig;
}
