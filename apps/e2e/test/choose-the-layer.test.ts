import { expect, test } from 'vitest';
import { cases } from '../../../exercises/14-choose-the-layer/checks/cases.ts';
import { readDecision } from '../../../exercises/14-choose-the-layer/checks/read-decisions.ts';

const read = (text: string) => readDecision(text, 3, 'CRM');

test.each([
  '3. CRM: MCP',
  '3) crm - mcp',
  '3:MCP-Server',
  '3. CRM: ? **MCP**',
  '3. CRM: MCP?',
  'Fall 3 = „MCP“',
  '| 3 | CRM | `MCP` |',
  '3;CRM;MCP',
  '- Case 03: an MCP server',
  '## 3. CRM\n\nAntwort: MCP',
  '3. CRM: ?\nMCP',
  '3. CRM:\u00a0ＭＣＰ',
  '3. CRM: MCP, because a CLI cannot run there\nSkill would not help either',
  '3. CRM: MCP. Skills need a shell.',
  '3. CRM: MCP – CLI oder Skill bräuchten eine Shell',
  '- Git: CLI\n- CRM: MCP',
  '3. CRM: MCP\n3. CRM: MCP',
  '2. shipit: Skill\n3. CRM: MCP\n4. kubectl: CLI\n<!--\n3. CRM: CLI -->',
])('%j is an answer', (text) => {
  expect(read(text).layer).toBe('mcp');
});

test.each([
  ['3. CRM: ?\n4. kubectl: MCP', 'decision-missing'],
  ['3. CRM: not MCP', 'decision-unclear'],
  ['3. CRM: ~~MCP~~', 'decision-unclear'],
  ['3. CRM: client', 'decision-unclear'],
  ['13. CRM: MCP', 'decision-missing'],
  ['3. CRM: MCP oder Skill', 'decision-ambiguous'],
  ['3. CRM: MCP, Skill, CLI', 'decision-ambiguous'],
  ['3. CRM: MCP / CLI', 'decision-ambiguous'],
  ['3. CRM: MCP (or a skill)', 'decision-ambiguous'],
  ['3. CRM: MCP (maybe a skill)', 'decision-ambiguous'],
  ['3. CRM: MCP - CLI or Skill', 'decision-ambiguous'],
  ['3. CRM: MCP, CLI or Skill as needed', 'decision-ambiguous'],
  ['3. CRM: MCP; Skill', 'decision-ambiguous'],
  ['3. CRM: MCP? Skill?', 'decision-ambiguous'],
  ['3. CRM: MCP\n3. CRM: CLI', 'decision-ambiguous'],
  ['3. CRM:\n- MCP\n- CLI', 'decision-ambiguous'],
])('%j is no answer: %s', (text, cause) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ problem: expect.objectContaining({ cause }) }));
});

test("the learner's reason is kept", () => {
  expect(read('| 3 | CRM | MCP | Es gibt keine Shell. |').reason).toBe('Es gibt keine Shell.');
});

test('no question gives a layer away', () => {
  for (const { question } of cases) expect(JSON.stringify(question)).not.toMatch(/\b(cli|skill|mcp|server)\b/i);
});
