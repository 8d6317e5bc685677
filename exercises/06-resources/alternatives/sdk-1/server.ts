// On the first SDK's low-level server, in the old era: handlers by method, and polling in place of file events.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as mcp from '@modelcontextprotocol/sdk/types.js';

const root = process.env.HANDBOOK_DIR ?? join(import.meta.dirname, 'handbook');
const markdown = 'text/markdown; charset=utf-8';

function everything() {
  const files = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.flatMap(({ name }) => /^(.+)\.md$/.exec(name)?.[1] ?? []);
  const read = (file: string) => readFileSync(join(root, file));
  return [
    { name: 'logo', uri: 'handbook://logo', mimeType: 'image/png', blob: read('logo.png').toString('base64') },
    { name: 'index', uri: 'handbook://index', mimeType: 'application/json', text: JSON.stringify(names, null, 2) },
    ...names.reverse().map((name) => ({
      name,
      uri: `handbook://pages/${encodeURIComponent(name)}`,
      mimeType: markdown,
      text: read(`${name}.md`).toString(),
    })),
  ];
}

const server = new Server(
  { name: 'handbook', version: '0.1.0' },
  { capabilities: { resources: { subscribe: true, listChanged: true } } },
);
const subscribed = new Set<string>();

server.setRequestHandler(mcp.ListResourcesRequestSchema, () => ({
  resources: everything().map(({ name, uri, mimeType }) => ({ name, uri, mimeType })),
}));
server.setRequestHandler(mcp.ListResourceTemplatesRequestSchema, () => ({
  resourceTemplates: [{ name: 'page', uriTemplate: 'handbook://pages/{name}', mimeType: markdown }],
}));
server.setRequestHandler(mcp.ReadResourceRequestSchema, ({ params }) => {
  const found = everything().find(({ uri }) => uri === params.uri);
  if (!found) throw new mcp.McpError(-32002, 'Resource not found');
  const { name: _, ...contents } = found;
  return { contents: [contents] };
});
server.setRequestHandler(mcp.SubscribeRequestSchema, ({ params }) => {
  subscribed.add(params.uri);
  return {};
});
server.setRequestHandler(mcp.UnsubscribeRequestSchema, ({ params }) => {
  subscribed.delete(params.uri);
  return {};
});

const snapshot = () => new Map(everything().map((item) => [item.uri, JSON.stringify(item)]));
let before = snapshot();
setInterval(() => {
  const now = snapshot();
  if (String([...now.keys()]) !== String([...before.keys()])) void server.sendResourceListChanged();
  for (const uri of subscribed) if (now.get(uri) !== before.get(uri)) void server.sendResourceUpdated({ uri });
  before = now;
}, 100).unref();

await server.connect(new StdioServerTransport());
