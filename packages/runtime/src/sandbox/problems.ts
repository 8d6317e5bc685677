import { type Problem, shorten, type Text } from '@seminar/text';

const noSandbox = (cause: string, why: Text, fix: Text): Problem => ({
  cause,
  message: { de: `Hier gibt es keine Sandbox: ${why.de}`, en: `There is no sandbox here: ${why.en}` },
  fix,
});

export const needsLinux = () =>
  noSandbox(
    'sandbox-needs-linux',
    { de: 'Sie braucht Linux auf x64 oder arm64.', en: 'it needs Linux on x64 or arm64.' },
    {
      de: 'Bewerte unter Linux, etwa in WSL 2, einer virtuellen Maschine oder der CI.',
      en: 'Grade on Linux, such as in WSL 2, a virtual machine or CI.',
    },
  );

export const needsBubblewrap = () =>
  noSandbox(
    'sandbox-needs-bubblewrap',
    { de: 'bubblewrap ist nicht installiert.', en: 'bubblewrap is not installed.' },
    {
      de: 'Installiere es, unter Debian und Ubuntu mit `sudo apt-get install bubblewrap`.',
      en: 'Install it; on Debian and Ubuntu with `sudo apt-get install bubblewrap`.',
    },
  );

/** `name` and both values are as `prlimit` has them. */
export const limitTooLow = (name: string, hard: number, least: number) =>
  noSandbox(
    'sandbox-limit-too-low',
    {
      de: `Das harte Limit „${name}“ dieses Prozesses ist ${hard}, und sie braucht mindestens ${least}.`,
      en: `this process's hard limit "${name}" is ${hard}, and it needs at least ${least}.`,
    },
    {
      de: `Erhöhe es dort, wo es gesetzt wird: mit ulimit, in limits.conf, am Dienst oder am Container. \`prlimit --${name}\` zeigt es.`,
      en: `Raise it where it is set: by ulimit, in limits.conf, or for the service or container. \`prlimit --${name}\` shows it.`,
    },
  );

/** From what bubblewrap printed when it gave up. */
export function sandboxFailed(stderr: string): Problem {
  const said = shorten(stderr.trim());
  if (/^bwrap: .*(namespace|uid map|RTM_NEWADDR|Operation not permitted)/m.test(stderr)) {
    const allow = '`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`';
    return noSandbox(
      'sandbox-restricted',
      { de: `Das System erlaubt ihre Namespaces nicht (${said}).`, en: `the system forbids its namespaces (${said}).` },
      {
        de: `Erlaube sie ab Ubuntu 24.04 mit ${allow}. Einen Container startest du dafür mit --privileged.`,
        en: `On Ubuntu 24.04 and later, allow them with ${allow}. A container needs --privileged.`,
      },
    );
  }
  return noSandbox(
    'sandbox-failed',
    { de: `Sie ließ sich nicht einrichten (${said}).`, en: `it could not be set up (${said}).` },
    {
      de: 'Behebe die genannte Ursache. Nötig sind bubblewrap ab 0.7, util-linux und eine für alle lesbare Installation.',
      en: 'Mend the cause named there. It takes bubblewrap 0.7 or later, util-linux, and an installation that all may read.',
    },
  );
}
