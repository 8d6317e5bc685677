import { transform } from 'sucrase';

export const stripTypes = (text: string) =>
  transform(text, { transforms: ['typescript'], disableESTransforms: true }).code;
