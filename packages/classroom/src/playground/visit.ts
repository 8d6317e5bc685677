// One server's life in the playground, from its start to its clean-up.
import { randomUUID } from 'node:crypto';
import { createRandom, openRun, throwawayApi } from '@seminar/checkers';
import { connect, type ElicitResult, explain, type Session } from '@seminar/probe';
import { type Command, start } from '@seminar/runtime';
import { Failure, type Problem } from '@seminar/text';
import { examplesFor } from './examples.ts';
import { limits } from './limits.ts';
import type { Choice, Event, Outcome, Request } from './messages.ts';
import { broke, exited, idle, notConnected, stillWorking, tooTalkative } from './problems.ts';
import type { Server } from './servers.ts';

export type Visit = {
  id: string;
  /** Settles once `ready` or `ended` has been told. */
  opened: Promise<unknown>;
  /** Settles once `outcome` or `failed` has been told. */
  ask(request: Request): Promise<void>;
  answer(result: ElicitResult): void;
  end(problem?: Problem): Promise<void>;
};

async function outcomeOf(session: Session, { kind, name, values }: Request): Promise<Outcome> {
  if (kind === 'tool') {
    const { content, isError, structuredContent } = await session.callTool(name, values);
    return { blocks: content, isError, structured: structuredContent };
  }
  if (kind === 'resource') {
    return { blocks: (await session.readResource(name)).contents.map((resource) => ({ type: 'resource', resource })) };
  }
  const { messages } = await session.getPrompt(name, values as Record<string, string>);
  return { blocks: messages.map(({ role, content }) => ({ ...content, role })) };
}

const problemOf = (error: unknown) => (error instanceof Failure ? error.problem : broke(error));

/** The server gets an API of its own in memory, so that no booking, fault or receipt reaches a learner's. */
export function startVisit(server: Server, era: Choice['era'], hear: (event: Event) => void): Visit {
  const { workspace, manifest, command } = server;
  const run = openRun(manifest, { workspace, starter: start });
  const context = run.contextFor(createRandom(0, 'playground'), {});
  const id = randomUUID();
  const timer = setTimeout(() => end(idle), limits.idleMinutes * 60_000).unref();
  let told = 0;
  let closing: Promise<void> | undefined;
  let working: Promise<void> | undefined;
  let answer: Visit['answer'] | undefined;

  function tell(event: Event) {
    if (closing) return;
    if (++told > limits.events) end(tooTalkative);
    else hear(event);
  }

  function end(problem?: Problem) {
    if (closing) return closing;
    clearTimeout(timer);
    closing = run.close();
    answer?.({ action: 'cancel' });
    hear({ type: 'ended', problem });
    return closing;
  }

  async function startTelling(each: Command) {
    const started = await context.start(each);
    started.stderr.setEncoding('utf8').on('data', (text: string) => tell({ type: 'stderr', text }));
    return started;
  }

  async function open() {
    const api = await throwawayApi(context);
    if (closing) throw new Failure(notConnected);
    const session = await connect(
      { ...command(context), env: api.env },
      {
        era: era === 'auto' ? undefined : era,
        start: startTelling,
        onTrace: (frame) => tell({ type: 'frame', frame }),
        onElicit: (question) =>
          new Promise((resolve) => {
            answer = resolve;
            tell({ type: 'question', question });
          }),
      },
    );
    const listing = await session.list();
    const { protocolVersion, serverInfo, capabilities, instructions } = session;
    const greeting = { era: session.era, protocolVersion, serverInfo, capabilities, instructions };
    tell({ type: 'ready', id, greeting, listing, examples: examplesFor(listing) });
    session.raw.process?.exited.then(async (exit) => {
      answer?.({ action: 'cancel' });
      // An open request fails first, with the diagnosis.
      await working;
      await end(session.wire.exceeded ? explain(session.wire) : exited(exit));
    });
    return { api, session };
  }

  const opening = open();

  async function work(request: Request) {
    try {
      const { api, session } = await opening;
      api.setFaults(workspace.learner.id, request.fault ? [request.fault] : []);
      tell({ type: 'asked', request });
      tell({ type: 'outcome', request, outcome: await outcomeOf(session, request) });
    } catch (error) {
      tell({ type: 'failed', problem: problemOf(error) });
    }
    working = undefined;
  }

  return {
    id,
    opened: opening.catch((error) => end(problemOf(error))),
    ask(request) {
      if (working) throw new Failure(stillWorking);
      timer.refresh();
      working = work(request);
      return working;
    },
    answer: (result) => answer?.(result),
    end,
  };
}
