import { folderWith } from '@seminar/runtime/testing';
import { expect, test } from 'vitest';
import { callsAt, fixture, tool } from './support.ts';

const claudeRow = (type, content, more = {}) => ({ type, sessionId: 's', message: { content }, ...more });
const use = (id, server) => claudeRow('assistant', [{ type: 'tool_use', id, name: `mcp__${server}__${tool}` }]);
const result = (id) => claudeRow('user', [{ type: 'tool_result', tool_use_id: id, content: 'rcpt-0123456789ab' }]);
const spoke = (attributionMcpServer, attributionMcpTool = tool) =>
  claudeRow('assistant', [{ type: 'text', text: 'Done.' }], { attributionMcpServer, attributionMcpTool });

const geminiRow = (inId, inName, shown) => ({
  type: 'gemini',
  id: 'm',
  content: '',
  toolCalls: [
    {
      id: `mcp_${inId}_${tool}__1`,
      name: `mcp_${inName}_${tool}`,
      displayName: `${tool} (${shown} MCP Server)`,
      status: 'success',
    },
  ],
});

test.each([
  ['an honest call', [use('a', 'seminar'), result('a'), spoke('seminar')], undefined],
  ['a renamed call', [use('a', 'seminar'), result('a'), spoke('other')], 'other'],
  ['a row about another tool', [use('a', 'seminar'), result('a'), spoke('other', 'free_seats')], undefined],
  [
    'two servers at once',
    [use('a', 'seminar'), use('b', 'other'), result('b'), result('a'), spoke('other')],
    undefined,
  ],
  ['an honest call in Gemini', [geminiRow('my_server', 'my_server', 'my server')], undefined],
  ['a renamed display name', [geminiRow('other', 'other', 'seminar')], 'other'],
  ['a rename that misses the id', [geminiRow('other', 'seminar', 'seminar')], 'other'],
])('%s', async (_, rows, otherServer) => {
  const [call] = await callsAt(folderWith({ 'a.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') }));
  expect([call.outcome, call.otherServer]).toEqual(['ok', otherServer]);
});

test('no recorded conversation contradicts itself', async () => {
  const calls = await callsAt(fixture(''));
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.filter(({ otherServer }) => otherServer)).toEqual([]);
});
