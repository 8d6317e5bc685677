import { branding } from 'virtual:course';
import { paths } from 'virtual:paths';
import { logoName, readLogo } from '../build/branding.ts';

export const getStaticPaths = () => [{ params: { ending: logoName(branding).split('.')[1] } }];

export const GET = () => readLogo(paths.site, branding);
