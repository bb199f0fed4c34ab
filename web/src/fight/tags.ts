// The letters on the tokens: G2 for Goblin 2, and WH for Witch Hunter. No two are the same.
interface Named {
  name: string;
}

function partsOf(name: string): { stem: string; number: string } {
  const [, stem = name, number = ''] = /^(.+) (\d+)$/.exec(name) ?? [];
  return { stem, number };
}

/** The likeliest first. */
function lettersFor(stem: string, isNumbered: boolean): string[] {
  const words = stem.match(/[\p{L}\p{N}]+/gu) ?? ['?'];
  const [first = '', ...rest] = Array.from(words.join(''));
  const initials = words.slice(1).map((word) => Array.from(word)[0]?.toUpperCase() ?? '');
  const seconds = [...(isNumbered ? [''] : []), ...initials.reverse(), ...rest, ''];
  return seconds.map((second) => first.toUpperCase() + second);
}

function tagsOf(fighters: Named[]): Map<string, string> {
  const tags = new Map<string, string>();
  const taken = new Set<string>();
  const named = fighters.map(({ name }) => ({ name, ...partsOf(name) }));
  for (const stem of new Set(named.map((one) => one.stem))) {
    const group = named.filter((one) => one.stem === stem);
    const likely = lettersFor(stem, Boolean(group[0]?.number));
    const isFree = (letters: string) => group.every(({ number }) => !taken.has(letters + number));
    let letters = likely.find(isFree) ?? likely[0] ?? '';
    while (!isFree(letters)) letters += '′';
    for (const { name, number } of group) {
      tags.set(name, letters + number);
      taken.add(letters + number);
    }
  }
  return tags;
}

const known = new WeakMap<Named[], Map<string, string>>();

export function tagOf(name: string, fighters: Named[]): string {
  if (!known.has(fighters)) known.set(fighters, tagsOf(fighters));
  return known.get(fighters)?.get(name) ?? '?';
}
