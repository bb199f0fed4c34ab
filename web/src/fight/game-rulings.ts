// The rulings that a game adds, built from their usages, such as `gm fall NAME INCHES`.
import type { Option } from '../parts/controls';
import { capital } from '../parts/format';
import type { Ask, Ruling, Sitting } from './ruling';
import { quoted } from './words';

/** These have forms of their own. */
const COMMON =
  /^(set|condition|effect|clear|modifier|add|remove|move|side|transfer|team|control|secrets|end)$/;

interface Part {
  ask: Ask;
  write: (answer: string) => string;
}

/** One piece of a usage: words to pick from, a fighter after a word, or else something to type. */
function partOf(piece: string, names: string[]): Part {
  const bare = piece.replace(/^\[(.*)\]$/, '$1');
  const none: Option[] = bare === piece ? [] : [['', '–']];
  const [, word, others] = /^([a-z]+) (?:NAME|WHO)((?: \| [a-z]+)*)$/.exec(bare) ?? [];
  if (word) {
    const fighters = names.map((name) => [`${word} ${quoted(name)}`, name] as const);
    const words = others?.split(' | ').filter(Boolean) ?? [];
    return {
      ask: { label: capital(word), options: [...none, ...fighters, ...words] },
      write: String,
    };
  }
  if (/^[a-z |]+$/.test(bare))
    return {
      ask: {
        label: bare.includes('|') ? 'Which' : capital(bare),
        options: [...none, ...bare.split('|')],
      },
      write: String,
    };
  const [, before = '', name] = /^([a-z]+ )?([A-Z]+)$/.exec(bare) ?? [];
  if (!name) return { ask: { label: `Details, as in ${bare}` }, write: String };
  return {
    ask: { label: capital(name.toLowerCase()) },
    write: (answer) => answer && before + answer,
  };
}

const piecesOf = (rest: string) =>
  /\]\|/.test(rest)
    ? [rest]
    : (rest.match(/\[[^\]]*\]|(?:with|from) [A-Z]+|[a-z][a-z |]*$|\S+/g) ?? []);

export function gamesOwn({ shown, name }: Sitting): Ruling[] {
  const names = shown.fighters.map((fighter) => fighter.name);
  return shown.commands.flatMap(({ usage, summary }) => {
    const [, verb, subject, rest = ''] = /^gm (\w+)( NAME| WHO)? ?(.*)$/.exec(usage) ?? [];
    if (!verb || COMMON.test(verb)) return [];
    const parts = piecesOf(rest).map((piece) => partOf(piece, names));
    const details = (answers: string[]) => parts.map(({ write }, i) => write(answers[i] ?? ''));
    return {
      title: capital(verb),
      summary,
      asks: parts.map(({ ask }) => ask),
      isGeneral: !subject,
      takesDice: /^(hit|fall|damage)$/.test(verb),
      command: (answers) =>
        ['gm', verb, subject && quoted(name), ...details(answers)].filter(Boolean).join(' '),
    };
  });
}
