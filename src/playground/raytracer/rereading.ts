import { differenceOf } from '@editor/difference';
import { type Problem, parseRt, type Rt } from '@formats/index';
import { RT_LIMITS } from '@formats/rt/rt';
import type { Finding, Reading } from '../workbench/format';
import { GROUPS } from './elements';
import { inWords } from './reading';

type Before = Reading<Rt> & { text: string };
type Difference = ReturnType<typeof differenceOf>;

/** A line that is blank or holds an object. */
const OBJECT_LINE = /^[ \t]*((sp|pl|cy|co|sq|tr)[ \t].*)?$/;

/** With these after them, lines of objects make a file that lacks nothing. */
const SURROUNDINGS = '\nA 0 0,0,0\nC 0,0,0 0,0,1 70\nL 0,0,0 0';

/** The identifiers that are remarked on at their first use only, and those remarks. */
const ONCE_EACH = {
  uses: [/^[ \t]*co[ \t]/m, /^[ \t]*sq[ \t]/m, /^[ \t]*tr[ \t]/m],
  codes: ['rt-cone', 'rt-2020-element'],
};

/** What `readRt` would give, if a small part of the text is enough to tell. */
export function rereadRt(text: string, before: Before): Reading<Rt> | undefined {
  if (text.length > RT_LIMITS.characters) return undefined;
  const difference = differenceOf(before.text, text);
  return rereadFields(text, before, difference) ?? rereadObjects(text, before, difference);
}

/**
 * Reads just one line again, if only its element's fields have changed. Every other element
 * keeps its identity, which is how a move of the camera is known to leave the scene alone.
 */
function rereadFields(
  text: string,
  before: Before,
  { from, to, insert }: Difference,
): Reading<Rt> | undefined {
  if (!before.value) return undefined;
  if (/[\r\n]/.test(insert + before.text.slice(from, to))) return undefined;

  const { line, start, typed } = lineAt(text, from);
  const identifier = /^\uFEFF?(\s*)\S+\s/.exec(typed);
  if (!identifier || from < start + identifier[0].length) return undefined;

  // The line is given a camera, without which it would not open.
  const alone = parseRt(`${typed}\nC 0,0,0 0,0,1 70`);
  const value = alone.value && withLine(before.value, alone.value, line);
  if (!value) return undefined;

  // Problems at the identifier depend on the rest of the file, and stay as they are.
  const isInFields = ({ column = 1 }: Finding | Problem): boolean => column > identifier[1]!.length + 1;
  const kept = before.findings.filter((finding) => finding.line !== line || !isInFields(finding));
  const fresh = alone.problems
    .filter((problem) => problem.line === 1 && isInFields(problem))
    .map((problem) => inWords({ ...problem, line }));
  if (fresh.length === 0 && kept.length === before.findings.length)
    return { value, findings: before.findings };
  return { value, findings: [...kept, ...fresh].sort((a, b) => a.line! - b.line! || a.column! - b.column!) };
}

/** Reads just the lines that changed, if they hold only objects and come after every other element. */
function rereadObjects(text: string, before: Before, { from, to }: Difference): Reading<Rt> | undefined {
  const rt = before.value;
  if (!rt || text.includes('\r') || before.text.includes('\r')) return undefined;
  const { line: first, start } = lineAt(text, from);
  const end = `${before.text}\n`.indexOf('\n', to);
  const removed = before.text.slice(start, end).split('\n');
  const added = text.slice(start, end + text.length - before.text.length).split('\n');
  const touched = [...removed, ...added];
  if (!touched.every((typed) => OBJECT_LINE.test(typed))) return undefined;
  const isFirst = (use: RegExp): boolean => use.test(touched.join('\n')) && !use.test(text.slice(0, start));
  if (ONCE_EACH.uses.some(isFirst)) return undefined;
  if ([rt.ambient, ...rt.cameras, ...rt.lights].some((element) => element && element.line >= first))
    return undefined;

  const alone = parseRt(added.join('\n') + SURROUNDINGS);
  if (!alone.value) return undefined;
  const next = first + removed.length;
  const spliced = <Item extends { line?: number }>(all: Item[], fresh: Item[]): Item[] => {
    const movedBy = (lines: number) => (item: Item) => ({ ...item, line: item.line! + lines });
    return [
      ...all.filter(({ line }) => line! < first),
      ...fresh.map(movedBy(first - 1)),
      ...all.filter(({ line }) => line! >= next).map(movedBy(added.length - removed.length)),
    ];
  };

  const objects = spliced(rt.objects, alone.value.objects);
  const isTooLarge = objects.length > RT_LIMITS.objects || lineAt(text, text.length).line > RT_LIMITS.lines;
  if (isTooLarge) return undefined;

  const fresh = alone.problems.filter(
    ({ line, code }) => line <= added.length && !ONCE_EACH.codes.includes(code),
  );
  return { value: { ...rt, objects }, findings: spliced(before.findings, fresh.map(inWords)) };
}

function lineAt(text: string, offset: number): { line: number; start: number; typed: string } {
  const lineEnds = /\r\n?|\n/g;
  for (let line = 1, start = 0; ; line++, start = lineEnds.lastIndex) {
    const end = lineEnds.exec(text);
    if (!end || lineEnds.lastIndex > offset) return { line, start, typed: text.slice(start, end?.index) };
  }
}

/** Puts the element on the first line of `alone` in place of the one on `line`, if both are there. */
function withLine(rt: Rt, alone: Rt, line: number): Rt | undefined {
  if (alone.ambient && rt.ambient?.line === line) return { ...rt, ambient: { ...alone.ambient, line } };
  for (const group of GROUPS) {
    const [element] = alone[group];
    const index = element?.line === 1 ? rt[group].findIndex((old) => old.line === line) : -1;
    if (index >= 0) return { ...rt, [group]: (rt[group] as object[]).with(index, { ...element, line }) };
  }
  return undefined;
}
