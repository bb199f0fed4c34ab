// Chips that take one tap where a list would take two.
import type { ComponentChildren } from 'preact';
import { Toggle } from '../parts/chips';
import { Select } from '../parts/controls';
import { capital } from '../parts/format';

const MOST_CHIPS = 6;

interface Props {
  label: string;
  options: string[];
  chosen: string | undefined;
  /** A second tap then takes the pick back. */
  mayBeNone?: boolean;
  children?: ComponentChildren;
  onChoose: (option: string) => void;
}

export function Picks({ label, options, chosen = '', mayBeNone, children, onChoose }: Props) {
  if (options.length === 0) return null;
  if (options.length > MOST_CHIPS) {
    const all = mayBeNone ? [['', '–'] as const, ...options] : options;
    return <Select label={label} value={chosen} options={all} onChange={onChoose} />;
  }
  return (
    <div class="chips picks" role="group" aria-label={label}>
      <span class="label">{label}</span>
      {options.map((option) => (
        <Toggle
          key={option}
          isOn={option === chosen}
          onChange={(isOn) => onChoose(isOn || !mayBeNone ? option : '')}
        >
          {capital(option)}
        </Toggle>
      ))}
      {children}
    </div>
  );
}
