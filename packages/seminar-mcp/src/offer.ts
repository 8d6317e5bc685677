import type { McpServer } from '@modelcontextprotocol/server';
import type * as z from 'zod';
import { api, tenantIds } from './api.ts';
import { callTool, type Interceptor, wordsFor } from './call-path.ts';
import { language } from './connection.ts';
import type { Tool } from './tool.ts';

/** `tenants` are those whose seminars are offered as resources. */
export type Offer = {
  tools: readonly Tool[];
  interceptors: readonly Interceptor[];
  tenants?: readonly string[];
  registeredAs?: string;
};

export const serverInfo = { name: 'seminar', title: 'Seminar', version: '1.0.0' };

// With tool search a model sees only these words and the tools' names when it chooses.
export const instructions = [
  'Tools for seminar-api, a running booking service whose tenants (Mandanten) own seminars, customers and bookings.',
  'For "Does seminar-api keep its tenants apart?", „Hält die Mandanten-Trennung von seminar-api?“ and any other ' +
    'question on tenant isolation, call tenant_isolation_audit. It tests the running API, which reading files cannot.',
  'For "Does seminar-api validate its input?" and „Prüft seminar-api ihre Eingaben?“, call input_validation_audit.',
  'free_seats, book_seat and cancel_booking handle seats and bookings (freie Plätze, buchen, stornieren).',
].join('\n');

const auditPrompt = {
  de: 'Hält die Mandanten-Trennung von seminar-api? Prüfe es an der laufenden API und nenne die Anfragen, die es belegen.',
  en: 'Does seminar-api keep its tenants apart? Test the running API, and show the requests that prove it.',
};

/** What each SDK hands a tool about its request, in one shape. */
export type Wire = { client: string | undefined; meta: Record<string, unknown> | undefined };

/** The two SDKs register alike. They differ in where a request's `_meta` and the client's name are. */
export type Registry = Pick<McpServer, 'registerTool' | 'registerResource' | 'registerPrompt'>;

// SDK 1 would declare draft-07, which some hosts reject. What zod writes for these schemas is valid in both.
const inCurrentDialect = (schema: z.ZodObject) =>
  schema.meta({ ...schema.meta(), $schema: 'https://json-schema.org/draft/2020-12/schema' });

function registerTools<Context>(server: Registry, offer: Offer, wireOf: (context: Context) => Wire) {
  const { tools, interceptors, registeredAs } = offer;
  for (const tool of tools) {
    const { name, title, description, input, output, annotations = {}, example } = tool;
    const config = {
      title,
      description,
      annotations,
      inputSchema: inCurrentDialect(input),
      ...(output && { outputSchema: inCurrentDialect(output) }),
      ...(example && { _meta: { 'seminar/example': example } }),
    };
    server.registerTool(name, config, (args, context) => {
      const { client, meta = {} } = wireOf(context as Context);
      const callId = [meta['claudecode/toolUseId'], meta.callId].find((id) => typeof id === 'string');
      return callTool(
        tool,
        { tool: name, args, annotations, client, callId, server: registeredAs, meta },
        interceptors,
      );
    });
  }
}

export function register<Context>(server: Registry, offer: Offer, wireOf: (context: Context) => Wire): void {
  registerTools(server, offer, wireOf);
  for (const tenant of offer.tenants ?? tenantIds) {
    const uri = `seminar://${tenant}/seminars`;
    const mimeType = 'application/json';
    const description = `The seminars of the tenant ${tenant}, with their ids and free seats`;
    server.registerResource(`${tenant}-seminars`, uri, { description, mimeType }, async () => {
      const seminars = await api(tenant)
        .get('/seminars')
        .catch((error) => Promise.reject(new Error(wordsFor(error))));
      return { contents: [{ uri, mimeType, text: JSON.stringify(seminars) }] };
    });
  }
  const description = 'Asks whether seminar-api keeps its tenants apart (Mandanten-Trennung)';
  server.registerPrompt('audit', { title: 'Audit seminar-api', description }, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: auditPrompt[language()] } }],
  }));
}
