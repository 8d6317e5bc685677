import * as z from 'zod';

export const tone = z.enum(['plain', 'accent', 'good', 'warn', 'bad', 'muted']).default('plain');

/** The step of the slide at which something appears. */
export const step = z.int().positive().optional();

/** MDX is not type-checked, so a component checks what it is given. */
export function propsOf<S extends z.ZodType>(component: string, schema: S, props: unknown): z.output<S> {
  const result = schema.safeParse(props);
  if (!result.success) throw new Error(`<${component}>\n${z.prettifyError(result.error)}`);
  return result.data;
}

export const noProps = (component: string, props: unknown) => void propsOf(component, z.strictObject({}), props);
