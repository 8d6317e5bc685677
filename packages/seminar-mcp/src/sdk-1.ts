import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { instructions, type Offer, type Registry, register, serverInfo, type Wire } from './offer.ts';

export function createServer(offer: Offer): McpServer {
  const server = new McpServer(serverInfo, { instructions });
  register(server as unknown as Registry, offer, ({ _meta }: { _meta?: Wire['meta'] }) => ({
    client: server.server.getClientVersion()?.name,
    meta: _meta,
  }));
  return server;
}

export async function overStdio(offer: Offer): Promise<{ close(): Promise<void> }> {
  const server = createServer(offer);
  // A line that is too long ends the server, which would otherwise not say why.
  server.server.onerror = console.error;
  await server.connect(new StdioServerTransport());
  return server;
}
