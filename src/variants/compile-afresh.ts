let copies = 0;

/**
 * The value of an expression that may call the functions in `lent`. V8 treats what a closure holds as constants,
 * but only while no other has been made from the same text, so each copy's text differs by a comment.
 */
export function compileAfresh(expression: string, lent: Record<string, unknown>): unknown {
  return new Function(...Object.keys(lent), `return ${expression} // ${copies++}`)(...Object.values(lent));
}
