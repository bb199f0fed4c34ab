// A fight that is over: its aftermath, and the survivors as rosters for the next one.
import { AfterTheBattle } from '../aftermath/keeping';
import type { Roster } from '../muster/scenario';
import { Button } from '../parts/controls';
import { sentence } from '../parts/format';
import { Arms } from '../parts/arms';
import { complain } from '../parts/notice';
import { keepRoster } from '../rosters/shelf';
import type { Acting } from './acting';
import type { Change, Fight } from './use-fight';

interface Props {
  fight: Fight;
  change: Change;
  acting: Acting;
}

export function Ending({ fight: { shown }, change, acting }: Props) {
  const books = shown.post_battle;
  const carry = async (side: string) => {
    try {
      await keepRoster(await change<Roster>('export', `--side=${side}`));
    } catch (error) {
      complain('The roster was not kept', error);
    }
  };
  return (
    <div class="ending stack">
      <p class="victors">
        {shown.sides.map(
          ({ name }, i) => shown.winners.includes(name) && <Arms key={name} side={i} />,
        )}
      </p>
      <h2 class="prompt">{sentence(shown.ending ?? 'The fight is over')}</h2>
      {shown.aftermath.map((text) => (
        <p key={text}>{sentence(text)}</p>
      ))}
      {books && <AfterTheBattle books={books} act={acting.act} />}
      <div class="row">
        <a class={books ? 'button' : 'button primary'} href="#fight">
          Another fight
        </a>
        {!books &&
          shown.sides.map(({ name }) => (
            <Button key={name} icon="rosters" onClick={() => carry(name)}>
              {`Keep what is left of ${name}`}
            </Button>
          ))}
      </div>
    </div>
  );
}
