// Numbers and words as the page writes them.

/** Only a certainty reads 0% or 100%. */
export function percent(chance: number, digits = 1): string {
  const step = 10 ** -digits;
  const points = 100 * chance;
  if (points < 1e-10) return '0%';
  if (points > 100 - 1e-10) return '100%';
  if (points < step / 2) return `<${step.toFixed(digits)}%`;
  if (points >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${points.toFixed(digits)}%`;
}

const FEW_TRIALS = 200;

/** A simulated chance is never a certainty, and one from few trials is marked as rough. */
export function sampled(chance: number, trials: number | undefined, digits = 1): string {
  if (!trials) return percent(chance, digits);
  const places = trials < FEW_TRIALS ? 0 : digits;
  const oneTrial = Math.max(1 / trials, 10 ** -places / 100);
  if (chance <= 0) return `<${percent(oneTrial, places)}`;
  if (chance >= 1) return `>${percent(1 - oneTrial, places)}`;
  return `${trials < FEW_TRIALS ? '~' : ''}${percent(chance, places)}`;
}

/** A difference of chances, in points. */
export function points(change: number, digits = 1): string {
  const size = Math.abs(100 * change).toFixed(digits);
  return Number(size) === 0 ? size : `${change < 0 ? '−' : '+'}${size}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The engine sets commands in backticks, which here become quotation marks. */
export const unticked = (text: string) => text.replace(/`([^`]+)`/g, '“$1”');

export const sentence = (text: string) =>
  unticked(capital(text)) + (/[.?!]$/.test(text) ? '' : '.');

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(' ');

export const shortTitle = ({ title }: { title: string }) =>
  title.replace('Warhammer Fantasy Roleplay', 'WFRP');

export const share = (fraction: number) => `${(100 * fraction).toFixed(2)}%`;

export const when = (milliseconds: number) =>
  new Date(milliseconds).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** An id of the engine's, such as `strike_order`, in plain words. */
export const spaced = (name: string) => name.toLowerCase().replace(/[-_]/g, ' ');
