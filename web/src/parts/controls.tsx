// Labelled controls.
import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { classes } from './format';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  children: string;
  icon?: IconName;
  /** `bare` shows the icon alone, and `tight` does so on a narrow screen. */
  look?: 'primary' | 'quiet' | 'bare' | 'tight';
  label?: string;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

/** Work that is asked for again before it has ended is not done twice. */
function useOneAtATime() {
  const isBusy = useRef(false);
  return (work: () => unknown) => {
    if (isBusy.current) return;
    const result = work();
    if (!(result instanceof Promise)) return;
    isBusy.current = true;
    void result.finally(() => (isBusy.current = false));
  };
}

export function Button({ children, icon, look, label, disabled, onClick }: ButtonProps) {
  const start = useOneAtATime();
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes('button', look)}
      title={look === 'bare' ? children : undefined}
      aria-label={label}
      disabled={disabled}
      onClick={() => onClick && start(onClick)}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function FileButton({
  children,
  onFile,
}: {
  children: string;
  onFile: (file: File) => unknown;
}) {
  return (
    <label class="button">
      <Icon name="open" />
      {children}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      {children}
    </label>
  );
}

/** A value, or a value and what to call it. */
export type Option = string | readonly [string, string];

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => unknown;
}

const spelt = (option: Option) =>
  typeof option === 'string' ? ([option, option] as const) : option;

export const valueOf = (option: Option) => spelt(option)[0];

export function Select({ label, value, options, onChange }: ChoiceProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(spelt).map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments({ label, value, options, onChange }: ChoiceProps) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span class="label" id={id}>
        {label}
      </span>
      <div class="segments">
        {options.map(spelt).map(([key, text]) => (
          <label key={key}>
            <input type="radio" name={id} checked={key === value} onChange={() => onChange(key)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Check({
  children,
  checked,
  onChange,
}: {
  children: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface InputProps<T> {
  value: T;
  label?: string;
  onChange: (value: T) => void;
}

interface NumberProps extends Omit<InputProps<number>, 'value'> {
  /** Text, such as 2D6, is shown until a number is typed over it. */
  value?: number | string;
  takesFractions?: boolean;
}

/** What is being typed stays as it is, even while it is no number. */
export function NumberInput({ value, label, takesFractions, onChange }: NumberProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const number = takesFractions ? /^\d+(\.\d+)?$/ : /^\d+$/;
  return (
    <input
      type="number"
      inputMode={takesFractions ? 'decimal' : 'numeric'}
      min={0}
      step={takesFractions ? 'any' : 1}
      aria-label={label}
      class={classes(typeof value === 'string' && 'worded')}
      placeholder={typeof value === 'string' ? value : undefined}
      value={typed ?? (typeof value === 'number' ? value : '')}
      onFocus={(event) => event.currentTarget.select()}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        if (number.test(currentTarget.value)) onChange(Number(currentTarget.value));
      }}
    />
  );
}

export function TextInput({
  value,
  label,
  placeholder,
  suggestions,
  onChange,
}: InputProps<string> & { placeholder?: string; suggestions?: string[] }) {
  const id = useId();
  return (
    <>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={label}
        placeholder={placeholder}
        list={id}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface WordsProps {
  label: string;
  placeholder: string;
  value: string[];
  onChange: (words: string[] | undefined) => void;
}

/** A list, typed with commas. What is being typed stays as it is. */
export function WordsInput({ label, placeholder, value, onChange }: WordsProps) {
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    const words = text.split(',').flatMap((word) => word.trim() || []);
    setTyped(text);
    onChange(words.length ? words : undefined);
  };
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <Field label={label}>
        <TextInput value={typed ?? value.join(', ')} placeholder={placeholder} onChange={type} />
      </Field>
    </div>
  );
}

export function Form({
  children,
  onSubmit,
}: {
  children: ComponentChildren;
  onSubmit: () => unknown;
}) {
  const start = useOneAtATime();
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        start(onSubmit);
      }}
    >
      {children}
    </form>
  );
}
