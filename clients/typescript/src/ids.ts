/** A match's id as the server spells it, from one that was typed or heard. Undefined if it is none. */
export function readMatchId(typed: string): string | undefined {
  const id = typed.toUpperCase().replace(/-/g, "").replace(/[IL]/g, "1").replace(/O/g, "0");
  return /^[0-9A-Z]{10}$/.test(id) ? id : undefined;
}
