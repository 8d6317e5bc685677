// Another way: sessions on the first SDK, a sliding window, and metrics with a second label.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { handleMcp } from './mcp.ts';

const { PORT, HOST, ALLOWED_ORIGINS = '', CLIENTS_FILE = '' } = process.env;
const clients: { token: string; limit: number; windowMs: number; seen?: number[] }[] = JSON.parse(
  readFileSync(CLIENTS_FILE, 'utf8'),
);
const totals: Record<string, number> = {};

createServer(({ url, method, headers }, response) => {
  const end = (status: number, more = {}, body = '') => response.writeHead(status, more).end(body);
  if (url === '/health') return end(200, {}, '{ "status": "ok", "uptime": 1 }');
  if (url === '/metrics') {
    const lines = Object.entries(totals).map(([labels, total]) => `mcp_requests_total{${labels}} ${total}.0\n`);
    return end(200, { 'content-type': 'text/plain' }, lines.join(''));
  }
  if (url !== '/mcp') return end(404);
  response.on('finish', () => {
    const labels = `method="${method}",status="${response.statusCode}"`;
    totals[labels] = (totals[labels] ?? 0) + 1;
  });
  if (headers.origin && !ALLOWED_ORIGINS.split(',').includes(headers.origin)) return end(403);
  if (headers.origin) response.setHeader('access-control-allow-origin', headers.origin);
  if (method === 'OPTIONS') return end(204, { 'access-control-allow-headers': '*, authorization' });
  const client = clients.find(({ token }) => headers.authorization === `Bearer ${token}`);
  if (!client) return end(401, { 'www-authenticate': 'Bearer realm="mcp"' });
  client.seen = [...(client.seen ?? []).filter((time) => time > Date.now() - client.windowMs), Date.now()];
  if (client.seen.length > client.limit) return end(429, { 'retry-after': Math.ceil(client.windowMs / 1000) });
  return handleMcp(response.req, response);
}).listen(Number(PORT), HOST);
