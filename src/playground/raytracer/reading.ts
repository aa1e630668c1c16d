import { type Problem, parseRt, type Rt } from '@formats/index';
import { describeProblem } from '@strings/problems';
import type { Finding, Reading } from '../workbench/format';

export function inWords(problem: Problem): Finding {
  const { line, column, severity } = problem;
  return { line, column, severity, message: describeProblem(problem) };
}

export function readRt(text: string): Reading<Rt> {
  const { value, problems } = parseRt(text);
  return { value, findings: problems.map(inWords) };
}
