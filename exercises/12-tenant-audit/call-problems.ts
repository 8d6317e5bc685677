import { joinText, type Problem } from '@seminar/text';
import { apiNotRunning } from '@seminar/workspace';

export const apiDown = ({ cause, message, fix }: Problem): Problem =>
  cause === 'call-failed'
    ? {
        cause: apiNotRunning.cause,
        message: joinText([apiNotRunning.message, message]),
        fix: joinText([apiNotRunning.fix, { de: 'Frage dann noch einmal.', en: 'Then ask again.' }], ' '),
      }
    : { cause, message: joinText([message, apiNotRunning.message]), fix: joinText([apiNotRunning.fix, fix]) };

export const transcriptNotFound = (client: string): Problem => ({
  cause: 'transcript-not-found',
  message: {
    de: `Laut einer Quittung hat ${client} das Audit aufgerufen, aber der Verlauf dazu ist nicht zu finden. Der Client wurde außerhalb dieses Arbeitsordners gestartet, legt seine Dateien woanders ab oder hat den Verlauf gelöscht.`,
    en: `A receipt says that ${client} called the audit, but that transcript cannot be found. The client was started outside this workspace, keeps its files elsewhere, or has deleted the transcript.`,
  },
  fix: {
    de: 'Starte den Client in diesem Arbeitsordner und frage noch einmal. Nutzt er CLAUDE_CONFIG_DIR oder CODEX_HOME, setze das auch in diesem Terminal. Oder nenne den Verlauf: `seminar check tenant-audit --transcript PFAD`.',
    en: 'Start the client in this workspace and ask again. If it uses CLAUDE_CONFIG_DIR or CODEX_HOME, set that in this terminal too. Or name the transcript: `seminar check tenant-audit --transcript PATH`.',
  },
});

export const notAttested: Problem = {
  cause: 'not-attested',
  message: {
    de: 'Der Aufruf ist echt, aber nur lokal belegt. Die Aufgabenstellung verlangt eine Quittung, die die Klasse signiert hat (attested).',
    en: 'The call is real, but proved only locally. The assignment asks for a receipt signed by the class (attested).',
  },
  fix: {
    de: 'Tritt der Klasse bei (`seminar join URL`), stelle die Frage noch einmal, während sie erreichbar ist, und prüfe erneut.',
    en: 'Join the class (`seminar join URL`), ask the question again while it can be reached, and check again.',
  },
};

/** For one who has joined, the call has only to be made again. */
export const notAttestedYet: Problem = {
  ...notAttested,
  fix: {
    de: 'Der Klasse bist du schon beigetreten. Stelle die Frage noch einmal, während sie erreichbar ist, und prüfe erneut.',
    en: 'You have joined the class already. Ask the question again while it can be reached, and check again.',
  },
};

export const joinFirst = ({ cause, message }: Problem): Problem => ({
  cause,
  message: joinText([
    message,
    {
      de: 'Die Aufgabenstellung verlangt eine Quittung, die die Klasse signiert hat (attested).',
      en: 'The assignment asks for a receipt signed by the class (attested).',
    },
  ]),
  fix: {
    de: 'Tritt zuerst der Klasse bei (`seminar join URL`; den Link nennt die Kursleitung). Stelle dann die Frage aus der Aufgabe.',
    en: "First join the class (`seminar join URL`; your trainer has the link). Then ask the task's question.",
  },
});

export const notInEvidence = (file: string): Problem => ({
  cause: 'call-not-in-evidence',
  message: { de: `Die Abgabe belegt keinen Aufruf in ${file}.`, en: `The submission proves no call in ${file}.` },
  fix: {
    de: 'Stelle die Frage aus der Aufgabe, führe danach `seminar check tenant-audit` aus und gib die Datei mit ab.',
    en: "Ask the task's question, then run `seminar check tenant-audit`, and hand that file in too.",
  },
});

export const evidenceReplaced = ({ message }: Problem): Problem => ({
  cause: 'evidence-replaced',
  message,
  fix: {
    de: 'Die Datei wurde aus deinem Verlauf neu erstellt; die alte liegt in .seminar/backups. Gib die neue ab.',
    en: 'The file was made anew from your transcript, and the old one is in .seminar/backups. Hand in the new one.',
  },
});

export const toolNamed: Problem = {
  cause: 'tool-named',
  message: {
    de: 'Du hast das Tool vor dem Aufruf beim Namen genannt, selbst oder über einen Slash-Befehl. Die Wahl sollen aber die Worte des Servers gewinnen.',
    en: "You named the tool before the call, yourself or through a slash command. But it is the server's own words that should win the choice.",
  },
  fix: {
    de: '/clear beginnt ein frisches Gespräch. Stelle dort die Frage ohne den Namen; ein sauberer Aufruf genügt.',
    en: '/clear starts afresh. Then ask the question without the name; one clean call is enough.',
  },
};

export const promptUnknown: Problem = {
  cause: 'prompt-unknown',
  message: {
    de: 'Der Verlauf zeigt den Aufruf, aber nicht deine Frage. Ob sie das Tool genannt hat, bleibt deshalb offen.',
    en: 'The transcript shows the call, but not your question. So there is no telling whether it named the tool.',
  },
  fix: {
    de: 'Prüfe ohne --transcript, damit der vollständige Verlauf des Clients gelesen wird, oder frage nach /clear noch einmal.',
    en: "Check without --transcript, so that the client's full transcript is read, or ask again after /clear.",
  },
};
