import { existsSync, readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { validate } from '@seminar/text';
import { textSchema } from '@seminar/workspace';
import * as z from 'zod';

const imageTypes: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

const imageType = (file: string) => imageTypes[extname(file).toLowerCase()];

const brandingSchema = z.strictObject({
  title: z.string().min(1),
  logo: z.string().refine(imageType, 'Expected an SVG, PNG, JPEG or WebP file'),
  /** Only its hue and saturation count: the site sets the lightness, so that text stays legible. */
  colour: z.string().regex(/^#([\da-f]{3}){1,2}$/i, 'Expected a colour such as #4353e8'),
  footer: textSchema,
});

export type Branding = z.infer<typeof brandingSchema>;

/** `folder` is where the logo lies. */
export function checkBranding(branding: unknown, folder: string): Branding {
  const checked = validate(brandingSchema, branding, 'site.config.ts');
  if (existsSync(resolve(folder, checked.logo))) return checked;
  throw new Error(`site.config.ts: logo: There is no file "${checked.logo}" in ${folder}.`);
}

export const readLogo = (folder: string, { logo }: Branding) =>
  new Response(readFileSync(resolve(folder, logo)), { headers: { 'content-type': imageType(logo) ?? '' } });

export const logoName = ({ logo }: Branding) => `logo${extname(logo).toLowerCase()}`;
