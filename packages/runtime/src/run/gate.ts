import { readSync } from 'node:fs';

/** With this in its environment, `seminar run` loads `imports`, and touches no program until an order comes on stdin. */
export const gate = (imports: string[] = []) => ({ SEMINAR_RUN_GATE: JSON.stringify(imports) });

/** What is to differ from how the process was started. `args` begin with the file. */
export type Order = { args?: string[]; cwd?: string | undefined; env?: Record<string, string> | undefined };

/** Its length comes first, because all that follows it on stdin is the program's. */
export function encodeOrder(order: Order): Buffer {
  const bytes = Buffer.from(`    ${JSON.stringify(order)}`);
  bytes.writeUInt32BE(bytes.length - 4);
  return bytes;
}

function read(length: number): Buffer {
  const bytes = Buffer.alloc(length);
  for (let done = 0, count = 0; done < length; done += count) {
    count = readSync(0, bytes, done, length - done, null);
    if (count === 0) process.exit(1);
  }
  return bytes;
}

/** Takes on the order's folder and variables, and gives its `args`. */
export async function waitAtGate(): Promise<string[] | undefined> {
  const imports = process.env.SEMINAR_RUN_GATE;
  if (!imports) return undefined;
  delete process.env.SEMINAR_RUN_GATE;
  for (const name of JSON.parse(imports)) await import(name);
  const { args, cwd, env }: Order = JSON.parse(String(read(read(4).readUInt32BE())));
  if (cwd) process.chdir(cwd);
  Object.assign(process.env, env);
  return args;
}
