// The GM's changes, and a fighter's orders and plan, as forms that write the commands.
import { useState } from 'preact/hooks';
import { RowBuilder } from '../club/row-builder';
import { NO_ANSWERS, rowOf } from '../club/rows';
import type { Game } from '../engine/results';
import { BringDialog } from '../muster/bring';
import { isScenario } from '../muster/opening';
import { Offers } from '../muster/offers';
import type { Roster, Scenario } from '../muster/scenario';
import { Button, Field, Form, Select, TextInput, valueOf } from '../parts/controls';
import { Dialog } from '../parts/dialog';
import { sentence } from '../parts/format';
import { Problem, useAttempt } from '../parts/notice';
import { diceExample, diceFlags } from './acting';
import { useDiceMode } from './dice-mode';
import { fighterRulings } from './fighter-rulings';
import { gamesOwn } from './game-rulings';
import { generalRulings } from './general-rulings';
import { NEWCOMERS } from './ruling';
import type { Shown } from './shown';
import type { Change } from './use-fight';

interface ChoosingProps {
  game: Game;
  roster: Roster | undefined;
  onChange: (roster: Roster) => void;
}

function RosterChoice({ game, roster, onChange }: ChoosingProps) {
  const [isOpen, setOpen] = useState(false);
  const take = (document: Scenario | Roster) => {
    if (isScenario(document)) throw new Error('this is a whole scenario: bring one side’s roster');
    if (document.game !== game.game) throw new Error('these are fighters of the other game');
    onChange(document);
    setOpen(false);
  };
  return (
    <div class="row">
      <Button icon="rosters" onClick={() => setOpen(true)}>
        {roster ? `${roster.name}, or others…` : 'Choose them…'}
      </Button>
      {isOpen && (
        <BringDialog title="The newcomers" onRead={take} onClose={() => setOpen(false)}>
          <Offers game={game} onPick={take} />
        </BringDialog>
      )}
    </div>
  );
}

interface Props {
  game: Game;
  shown: Shown;
  about: string;
  change: Change;
  onClose: () => void;
}

export function RulingsDialog({ game, shown, about, change, onClose }: Props) {
  const [name, setName] = useState(about);
  const [title, setTitle] = useState('');
  const [given, setGiven] = useState<Record<string, string>>({});
  const [dice, setDice] = useState('');
  const [built, setBuilt] = useState(NO_ANSWERS);
  const [roster, setRoster] = useState<Roster>();
  const [failure, attempt] = useAttempt();
  const diceMode = useDiceMode();
  const words = game.vocabulary;
  const keyOf = (label: string) => `${title}: ${label}`;
  const answerTo = (label: string) => given[keyOf(label)];
  const sitting = { game, shown, name, answerTo, row: words && rowOf(words, built), roster };
  const rulings = [...fighterRulings(sitting), ...generalRulings(sitting), ...gamesOwn(sitting)];
  const ruling = rulings.find((known) => known.title === title) ?? rulings[0];
  if (!ruling) return null;
  const answers = ruling.asks.map(({ label, options }) => {
    const [answer, values] = [answerTo(label), options?.map(valueOf)];
    return (values ? (values.find((value) => value === answer) ?? values[0]) : answer) ?? '';
  });
  const command = ruling.command(answers);
  const files = ruling.takesRoster && roster ? [{ [NEWCOMERS]: JSON.stringify(roster) }] : [];
  const flags = [...diceMode.flags, ...diceFlags(ruling.takesDice ? dice : '')];
  const isReady = !ruling.takesRoster || roster !== undefined;
  return (
    <Dialog title="The GM’s changes" onClose={onClose}>
      <div class="row">
        <Select
          label="Change"
          value={ruling.title}
          options={rulings.map((known) => known.title)}
          onChange={(chosen) => attempt(() => setTitle(chosen))}
        />
        {!ruling.isGeneral && (
          <Select
            label="Fighter"
            value={name}
            options={shown.fighters.map((fighter) => fighter.name)}
            onChange={setName}
          />
        )}
      </div>
      {ruling.summary && <p class="aside">{sentence(ruling.summary)}</p>}
      {ruling.takesRoster && <RosterChoice game={game} roster={roster} onChange={setRoster} />}
      <Form
        onSubmit={() =>
          attempt(() => change('do', ...files, ...flags, '--', command).then(onClose))
        }
      >
        {ruling.asks.map(({ label, options, example }, i) => {
          const input = {
            value: answers[i] ?? '',
            onChange: (answer: string) => setGiven({ ...given, [keyOf(label)]: answer }),
          };
          return options ? (
            <Select key={label} label={label} options={options} {...input} />
          ) : (
            <Field key={label} label={label}>
              <TextInput placeholder={example} {...input} />
            </Field>
          );
        })}
        {ruling.takesRow && words && (
          <RowBuilder words={words} answers={built} onChange={setBuilt} />
        )}
        {ruling.takesDice && (
          <Field label="With the dice">
            <TextInput value={dice} placeholder={diceExample(shown)} onChange={setDice} />
          </Field>
        )}
        <Button look="primary" disabled={!isReady}>
          Rule it
        </Button>
      </Form>
      <Problem failure={failure} />
      {isReady && (
        <p class="aside">
          It goes on the record as <code>{command.trim()}</code>, and can be undone.
        </p>
      )}
    </Dialog>
  );
}
