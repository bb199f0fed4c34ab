// Small buttons in a row: things that can be taken away, added, or turned on.
import type { ComponentChildren } from 'preact';
import { classes } from './format';
import { Icon } from './icon';

export function Chips({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="gear" role="group" aria-label={label}>
      <span class="label">{label}</span>
      <div class="chips">{children}</div>
    </div>
  );
}

interface Props {
  label: string;
  hint?: string;
  children?: string;
  onClick: () => void;
}

export function Removable({ label, hint, children, onClick }: Props) {
  return (
    <button type="button" class="chip" aria-label={label} title={hint} onClick={onClick}>
      {children}
      <Icon name="close" />
    </button>
  );
}

export function More({ label, children, onClick }: Props) {
  return (
    <button type="button" class="chip more" aria-label={label} onClick={onClick}>
      <Icon name="add" />
      {children}
    </button>
  );
}

interface ToggleProps {
  isOn: boolean;
  label?: string;
  children: ComponentChildren;
  onChange: (isOn: boolean) => void;
}

export function Toggle({ isOn, label, children, onChange }: ToggleProps) {
  return (
    <button
      type="button"
      class={classes('chip', isOn && 'chosen')}
      aria-label={label}
      aria-pressed={isOn}
      onClick={() => onChange(!isOn)}
    >
      {children}
    </button>
  );
}
