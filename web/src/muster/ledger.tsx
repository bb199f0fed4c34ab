// What a warband owns and has done, beside its fighters.
import type { Game, Review } from '../engine/results';
import { Field, NumberInput, WordsInput } from '../parts/controls';
import { capital } from '../parts/format';
import { inWords, isMap, namesOf } from './entry';
import { warbandsOf } from './lists';
import type { Ledger } from './scenario';

/** One line for each, the first first. */
export function battlesOf({ battles }: Ledger): string[] {
  return (Array.isArray(battles) ? battles : []).map((battle: unknown) =>
    isMap(battle) && battle.result && battle.against
      ? `${capital(inWords(battle.result))} against ${inWords(battle.against)}`
      : inWords(battle),
  );
}

interface Props {
  game: Game;
  ledger: Ledger;
  review: Review | undefined;
  onChange: (changed: Ledger) => void;
}

function Treasury({ ledger, review, onChange }: Props) {
  // Stating a new warband's gold would stop it from following what is bought.
  const isStated = ledger.gold !== undefined || !review?.is_new;
  return (
    <>
      <div class="halves">
        {isStated && (
          <Field label="Gold">
            <NumberInput value={ledger.gold ?? 0} onChange={(gold) => onChange({ gold })} />
          </Field>
        )}
        <Field label="Wyrdstone shards">
          <NumberInput value={ledger.shards ?? 0} onChange={(shards) => onChange({ shards })} />
        </Field>
      </div>
      {isStated && (
        <p class="aside">What you change here neither spends this gold nor refunds it.</p>
      )}
      <WordsInput
        label="Stash"
        placeholder="sword, lucky charm"
        value={namesOf({ stash: ledger.stash }, 'stash')}
        onChange={(stash) => onChange({ stash })}
      />
    </>
  );
}

export function LedgerFields(props: Props) {
  const { game, ledger, onChange } = props;
  const hasTreasury = warbandsOf(game).length > 0;
  const battles = battlesOf(ledger);
  return (
    <details class="folded">
      <summary>{hasTreasury ? 'Treasury, battles and notes' : 'Notes'}</summary>
      <div class="stack">
        {hasTreasury && <Treasury {...props} />}
        {battles.length > 0 && (
          <ol class="battles" aria-label="Battles">
            {battles.map((battle, i) => (
              <li key={i}>{battle}</li>
            ))}
          </ol>
        )}
        <Field label="Notes">
          <textarea
            rows={3}
            value={inWords(ledger.notes ?? '')}
            onInput={({ currentTarget }) => onChange({ notes: currentTarget.value || undefined })}
          />
        </Field>
      </div>
    </details>
  );
}
