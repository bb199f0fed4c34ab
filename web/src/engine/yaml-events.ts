// The page's half of src/text/seam.h: the `yaml` package, told as the events that libyaml gives.
import { LineCounter, isAlias, isMap, isScalar, isSeq, parseAllDocuments } from 'yaml';
import type { Document, ErrorCode, YAMLError } from 'yaml';

const SEAM = { document: 0, map: 1, list: 2, end: 3, plain: 4, quoted: 5, alias: 6, error: 7 };

/** In libyaml's words, to which the engine adds its advice. */
const PROBLEMS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'mapping values are not allowed in this context',
  TAB_AS_INDENT: 'found a tab, which cannot start any token',
};

const INDENT = ' '.repeat(64);
const MOST_REPARSED = 1_000_000;

/** False means: send no more. */
export type YamlListener = (event: number, line: number, text: string, anchor: string) => boolean;

type LineAt = (offset: number) => number;

function tellNode(node: unknown, line: number, lineAt: LineAt, tell: YamlListener): boolean {
  if (!isAlias(node) && !isScalar(node) && !isMap(node) && !isSeq(node))
    return tell(SEAM.plain, line, '', '');
  const own = node.range ? lineAt(node.range[0]) : line;
  if (isAlias(node)) return tell(SEAM.alias, own, node.source, '');
  const anchor = node.anchor ?? '';
  if (isScalar(node)) {
    const isPlain = node.type === 'PLAIN' && !node.tag;
    return tell(isPlain ? SEAM.plain : SEAM.quoted, own, node.source ?? '', anchor);
  }
  const parts = isMap(node) ? node.items.flatMap((pair) => [pair.key, pair.value]) : node.items;
  return (
    tell(isMap(node) ? SEAM.map : SEAM.list, own, '', anchor) &&
    parts.every((part) => tellNode(part, own, lineAt, tell)) &&
    tell(SEAM.end, own, '', '')
  );
}

/** An open bracket or quote is noticed far from where it stands, so its own place is the one told. */
function placeOf(error: YAMLError, node: unknown, text: string): number {
  const noticed = error.pos[0];
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY') return Math.max(noticed, text.indexOf(':', noticed));
  if (!/^(Flow|Missing closing|Missing ,)/.test(error.message)) return noticed;
  let opened = noticed;
  const look = (part: unknown): void => {
    if (!isScalar(part) && !isMap(part) && !isSeq(part)) return;
    const start = part.range?.[0] ?? Infinity;
    if (start >= noticed) return;
    const opens = isScalar(part) ? part.type?.startsWith('QUOTE') : part.flow;
    const end = part.range?.[1] ?? start;
    const isClosed = end <= noticed && end > start + 1 && /[\]}"']/.test(text.charAt(end - 1));
    if (opens && !isClosed) opened = start;
    if (isMap(part)) part.items.forEach((pair) => [pair.key, pair.value].forEach(look));
    if (isSeq(part)) part.items.forEach(look);
  };
  look(node);
  return opened;
}

interface Parsed {
  text: string;
  lines: LineCounter;
  documents: Document.Parsed[];
}

function parse(text: string): Parsed {
  const lines = new LineCounter();
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
  const documents: Document.Parsed[] = parseAllDocuments(text, { ...options, lineCounter: lines });
  // libyaml takes `[sword]#c`, and the package reads it rightly too, for all that it complains.
  for (const document of documents)
    document.errors = document.errors.filter(({ message }) => !message.startsWith('Comments must'));
  return { text, lines, documents };
}

const firstError = ({ documents }: Parsed) => documents.flatMap(({ errors }) => errors)[0];

/** libyaml lets a list or a quoted text wrap to any column, so such lines are indented for it. */
function parseAsLibyaml(text: string): Parsed {
  const first = parse(text);
  let parsed = first;
  for (let spent = 0; spent < MOST_REPARSED; spent += parsed.text.length) {
    const error = firstError(parsed);
    if (!error) return parsed;
    if (!/^(Flow|Missing closing)/.test(error.message)) break;
    const before = parsed.text.slice(0, error.pos[0]).trimEnd().length;
    const wrapped = /\n\s*(?=\S)/g;
    wrapped.lastIndex = before;
    if (!wrapped.test(parsed.text)) break;
    const at = wrapped.lastIndex;
    if (parsed.text.slice(0, at).endsWith(INDENT)) break;
    parsed = parse(parsed.text.slice(0, at) + INDENT + parsed.text.slice(at));
  }
  return first;
}

export function tellYaml(source: string, tell: YamlListener): void {
  const { text, lines, documents } = parseAsLibyaml(source);
  const lineAt: LineAt = (offset) => Math.max(1, lines.linePos(offset).line);
  for (const document of documents) {
    const [error] = document.errors;
    const line = lineAt(document.range[0]);
    // What is too deep for the parser is told so far as it got, for the engine to name its own limit.
    const isTold = !error || error.code === 'RESOURCE_EXHAUSTION';
    if (
      isTold &&
      !(tell(SEAM.document, line, '', '') && tellNode(document.contents, line, lineAt, tell))
    )
      return;
    if (error) {
      const problem =
        PROBLEMS[error.code] ?? error.message.charAt(0).toLowerCase() + error.message.slice(1);
      tell(SEAM.error, lineAt(placeOf(error, document.contents, text)), problem, '');
      return;
    }
  }
}
