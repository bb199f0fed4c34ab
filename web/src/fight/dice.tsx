// The dice that the players are asked for. All that are thrown together are one question.
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Field, Form } from '../parts/controls';
import { classes, sentence } from '../parts/format';
import { Pips, reasonsInWords } from '../parts/story';
import type { Acting } from './acting';
import type { Pending, Throw, WantedDie } from './pending';

const MOST_FACE_BUTTONS = 10;

const faceOf = (sides: number, face: number) => (sides === 6 ? <Pips face={face} /> : face);

function Faces({ sides, onFace }: { sides: number; onFace: (face: string) => void }) {
  return (
    <div
      class="faces"
      style={{ '--faces': sides > 6 ? Math.ceil(sides / 2) : sides }}
      role="group"
      aria-label={`The face of the d${sides}`}
    >
      {Array.from({ length: sides }, (_, i) => (
        <button
          key={i}
          type="button"
          class="die"
          aria-label={String(i + 1)}
          onClick={() => onFace(String(i + 1))}
        >
          {faceOf(sides, i + 1)}
        </button>
      ))}
    </div>
  );
}

function TypedFace({ sides, onFace }: { sides: number; onFace: (face: string) => void }) {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus({ preventScroll: true }), []);
  const submit = () => {
    onFace(typed);
    setTyped('');
  };
  return (
    <Form onSubmit={submit}>
      <Field label={`The d${sides} shows`}>
        <input
          ref={input}
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={sides}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button look="primary">Enter the die</Button>
    </Form>
  );
}

const occasionOf = ({ weapon, target }: Throw) => [target, weapon].filter(Boolean).join(', ');

interface HandfulProps {
  die: WantedDie;
  throws: Throw[];
  faces: string[];
  onTakeBack: (from: number) => void;
}

function Handful({ die, throws, faces, onTakeBack }: HandfulProps) {
  return (
    <ol class="handful" aria-label="The dice so far">
      {throws.map((one, i) => (
        <li key={i} class={classes(i === faces.length && 'next')}>
          <button
            type="button"
            class="die"
            aria-label={`Take back die ${i + 1}`}
            disabled={i >= faces.length}
            onClick={() => onTakeBack(i)}
          >
            {i < faces.length && faceOf(die.sides, Number(faces[i]))}
          </button>
          {die.handful && (
            <small>
              <b>{one.needed}+</b> {occasionOf(one)}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}

interface Props {
  pending: Pending;
  die: WantedDie;
  acting: Acting;
}

export function DiceWanted({ pending, die, acting: { act, give, roll } }: Props) {
  const [faces, setFaces] = useState<string[]>([]);
  const throws = die.handful ? [die, ...die.handful] : Array<Throw>(die.count).fill(die);
  const take = (face: string) => {
    const all = [...faces, face];
    setFaces(all.length < throws.length ? all : []);
    if (all.length < throws.length) return;
    // Named, they wait for their own rolls if a save comes between.
    void (die.handful ? give(`${die.roll}=${all.join(' ')}`) : act(all.join()));
  };
  const Face = die.sides <= MOST_FACE_BUTTONS ? Faces : TypedFace;
  return (
    <>
      <h2 class="prompt" aria-live="polite">
        {sentence(
          die.handful
            ? `${die.who ?? ''} rolls ${throws.length} dice ${die.purpose}`
            : pending.prompt,
        )}{' '}
        {!die.handful && (
          <small>
            {[occasionOf(die), reasonsInWords(die.reasons)].filter(Boolean).join(' · ')}
          </small>
        )}
      </h2>
      {throws.length > 1 && (
        <Handful
          die={die}
          throws={throws}
          faces={faces}
          onTakeBack={(from) => setFaces(faces.slice(0, from))}
        />
      )}
      <Face sides={die.sides} onFace={take} />
      <div class="row">
        <Button icon="odds" onClick={() => roll(die.handful ? throws.length : 1)}>
          {throws.length > 1 ? 'Let Fray roll them' : 'Let Fray roll it'}
        </Button>
      </div>
    </>
  );
}
