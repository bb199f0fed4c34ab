// Posts for a forum or for Discord. All of them keep the secrets of the GM's sides.
import { useState } from 'preact/hooks';
import { run } from '../engine/run';
import { Button, Check, Select } from '../parts/controls';
import { useCopier } from '../parts/copy';
import { Dialog } from '../parts/dialog';
import { Problem, useAttempt } from '../parts/notice';
import { setting } from '../store/setting';
import { hasBoard } from './board';
import { Picture } from './picture';
import { PlayersView } from './players-view';
import { FIGHT } from './saving';
import type { Change, Fight } from './use-fight';
import { quoted } from './words';

const DISCORD_CHARACTERS = 2000;
const FORMATS = [
  ['bbcode', 'BBCode'],
  ['markdown', 'Markdown'],
] as const;

interface Written {
  text: string;
  parts: string[];
}

interface Props {
  fight: Fight;
  change: Change;
}

const chosenScope = setting('fray.post');

function useScope(round: number) {
  const [kept, setKept] = useState(chosenScope.get() ?? '');
  const rounds = Array.from(
    { length: round },
    (_, i) => [`--round=${i + 1}`, `Round ${i + 1}`] as const,
  );
  const scopes = [
    ['', 'The whole fight'],
    ['--new', 'New since the last post'],
    ['--again', 'The last post again'],
    ...rounds.reverse(),
  ] as const;
  const choose = (next: string) => {
    chosenScope.set(next);
    setKept(next);
  };
  return { scope: scopes.some(([flag]) => flag === kept) ? kept : '', scopes, choose };
}

/** The same post is often wanted twice, so with nothing new it is the last one again. */
async function write(
  { fight, change }: Props,
  scope: string,
  ...flags: string[]
): Promise<Written> {
  const fresh = () => run<{ events: unknown[] }>(['log', FIGHT, '--new', '--preview'], fight.files);
  const isStale = scope === '--new' && (await fresh()).events.length === 0;
  return change<Written>(
    'log',
    '--players',
    ...flags,
    ...[isStale ? '--again' : scope].filter(Boolean),
  );
}

/** The fight stores which sides are the GM's, so a tick is on the record. */
function Secrets({
  fight: { shown },
  onChange,
}: {
  fight: Fight;
  onChange: (command: string) => unknown;
}) {
  const toggle = (side: string, isSecret: boolean) => {
    const names = shown.sides.flatMap(({ name, gm }) =>
      (name === side ? isSecret : gm) ? quoted(name) : [],
    );
    onChange(`gm secrets ${names.join(', ') || 'none'}`);
  };
  return shown.sides.map(({ name, gm = false }) => (
    <Check key={name} checked={gm} onChange={(isSecret) => toggle(name, isSecret)}>
      {`Hide the numbers of ${name}`}
    </Check>
  ));
}

function Parts({ fight, parts, onClose }: { fight: Fight; parts: string[]; onClose: () => void }) {
  const [copied, setCopied] = useState<number[]>([]);
  const { copy, byHand } = useCopier();
  const copyPart = async (text: string, i: number) => {
    await copy(`Part ${i + 1}`, text);
    setCopied([...copied, i]);
  };
  return (
    <Dialog title="The post for Discord" onClose={onClose}>
      <ol class="parts">
        {parts.map((text, i) => (
          <li key={i}>
            <Button
              look={copied.includes(i) ? undefined : 'primary'}
              onClick={() => copyPart(text, i)}
            >
              {`Copy part ${i + 1} of ${parts.length}`}
            </Button>
            <small>{text}</small>
          </li>
        ))}
      </ol>
      {hasBoard(fight.shown) && <Picture fight={fight} />}
      {byHand}
    </Dialog>
  );
}

export function Post(props: Props) {
  const { fight, change } = props;
  const { scope, scopes, choose } = useScope(fight.shown.round);
  const [parts, setParts] = useState<string[]>();
  const [isShowing, setShowing] = useState(false);
  const [failure, attempt] = useAttempt();
  const { copy, byHand } = useCopier();
  const post = (format: string, title: string) =>
    copy(
      `The ${title} post`,
      write(props, scope, `--format=${format}`).then(({ text }) => text),
    );
  const split = async () =>
    setParts(
      (await write(props, scope, '--format=markdown', `--split=${DISCORD_CHARACTERS}`)).parts,
    );
  return (
    <div class="post stack">
      <Select label="A post of" value={scope} options={scopes} onChange={choose} />
      <Secrets fight={fight} onChange={(command) => attempt(() => change('do', '--', command))} />
      <div class="row">
        {FORMATS.map(([format, title]) => (
          <Button key={format} onClick={() => attempt(() => post(format, title))}>
            {`Copy as ${title}`}
          </Button>
        ))}
        <Button onClick={() => attempt(split)}>For Discord…</Button>
        <Button onClick={() => setShowing(true)}>Show the players</Button>
      </div>
      <Problem failure={failure} />
      {byHand}
      {parts && <Parts fight={fight} parts={parts} onClose={() => setParts(undefined)} />}
      {isShowing && <PlayersView fight={fight} onClose={() => setShowing(false)} />}
    </div>
  );
}
