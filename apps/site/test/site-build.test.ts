import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkBranding } from '../src/build/branding.ts';
import { paths } from '../src/build/paths.ts';
import { deadLinks, withRelativeAddresses } from '../src/build/portable.ts';

const branding = { title: 'Acme & Co', logo: 'logo.svg', colour: '#c2410c', footer: { de: 'Intern', en: 'Internal' } };

/** Runs the real build on one small module. It lies inside the site, where its imports resolve. */
function build(body) {
  mkdirSync(join(paths.site, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(paths.site, '.cache', 'test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const modules = join(folder, 'modules');
  mkdirSync(join(modules, 'own'), { recursive: true });
  const slide = `<Slide id="first" minutes="1">\n\n## Ours\n\n${body}\n\n<Notes>Hello.</Notes>\n</Slide>`;
  for (const lang of ['de', 'en'])
    writeFileSync(
      join(modules, 'own', `index.${lang}.mdx`),
      `---\ntitle: Own\nsummary: Ours.\norder: 1\n---\n\n${slide}\n`,
    );
  writeFileSync(join(folder, 'acme.png'), 'a logo');
  const options = { branding: { ...branding, logo: join(folder, 'acme.png') }, modules };
  const config = join(folder, 'astro.config.ts');
  writeFileSync(
    config,
    `import { siteConfig } from '../../src/build/config.ts';\nexport default siteConfig(${JSON.stringify(options)});`,
  );
  const astro = [
    join(paths.root, 'node_modules/astro/bin/astro.mjs'),
    'build',
    '--config',
    relative(paths.site, config),
  ];
  // Vitest's own variables would put Vite into test mode.
  const env = {
    PATH: process.env.PATH,
    SYSTEMROOT: process.env.SYSTEMROOT,
    ASTRO_TELEMETRY_DISABLED: '1',
    NO_COLOR: '1',
  };
  const ended = spawnSync(process.execPath, [...astro, '--outDir', join(folder, 'dist')], { cwd: paths.site, env });
  return {
    code: ended.status,
    output: `${ended.stdout}${ended.stderr}`,
    read: (file) => readFileSync(join(folder, 'dist', file), 'utf8'),
  };
}

test("a trainer's title, logo, colour, footer and module reach the site", () => {
  const { code, output, read } = build('Words.');
  expect(code, output).toBe(0);
  const page = read('en/modules/own/index.html');
  for (const part of ['<title>Own · Acme &amp; Co</title>', '--brand:#c2410c', 'url(../../../logo.png)', '>Internal<'])
    expect(page).toContain(part);
  expect(read('logo.png')).toBe('a logo');
  expect(read('de/index.html')).toContain('href="../de/modules/own/"');
});

test.each([
  ['[x](term:nothing)', /own\/index.de.mdx:7, slide "first": Unknown term/],
  [
    '<Code file="snippets/gone.ts" />',
    /own\/index.\w+.mdx:7, slide "first": The file snippets\/gone.ts does not exist/,
  ],
  ['<Takeaway setp={1}>A</Takeaway>', /slide "first": <Takeaway>\s+✖ Unrecognized key: "setp"/],
  ['[x](page:gone)', /own\/index.html, slide "first": Dead link "\/de\/gone\/"/],
])('%s fails the build, which names file and slide', (body, message) => {
  const { code, output } = build(body);
  expect(output).toMatch(message);
  expect(code).toBe(1);
});

test('a mistake in the branding is named', () => {
  expect(() => checkBranding({ ...branding, colour: 'orange' }, paths.site)).toThrow(
    'site.config.ts: colour: Expected a colour',
  );
  expect(() => checkBranding({ ...branding, logo: 'firma.png' }, paths.site)).toThrow(
    'logo: There is no file "firma.png"',
  );
});

test('addresses become relative, and text that looks like one stays', () => {
  const html = '<a title="a > b" href="/de/">href="/de/"</a><a href="//other/">';
  expect(withRelativeAddresses(html, 'en/glossary/index.html')).toBe(html.replace('"/de/">', '"../../de/">'));
});

test('a missing anchor and a file from another host are faults', () => {
  const html =
    '<p id="here"><a href="#here"><a href="/#gone"><a href="https://a.example/"><img src="https://a.example/b.png">';
  expect(deadLinks(new Map([['index.html', html]]))).toEqual([
    'index.html: Dead link "/#gone".',
    'index.html: It loads "https://a.example/b.png" from another host.',
  ]);
});
