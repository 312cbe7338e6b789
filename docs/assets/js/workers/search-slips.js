// Which known words a mistyped one may stand for.

const LETTERS_PER_SLIP = 4;

/** What spellings by ear share: « dracofeu » and « dracaufeu ». @param {string} term */
const sound = (term) =>
  term
    .replace(/e?au/g, "o")
    .replace(/qu|k/g, "c")
    .replaceAll("ph", "f")
    .replaceAll("y", "i")
    .replaceAll("z", "s")
    .replace(/(.)\1/g, "$1");

/** Letters added, dropped, changed or swapped. @param {string} one @param {string} other */
function slipsBetween(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, length) => length)];
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      const change = one[i - 1] === other[j - 1] ? 0 : 1;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + change);
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[one.length][other.length];
}

/** Infinite if they are too unlike. @param {string} typed @param {string} known */
function distance(typed, known) {
  const allowed = Math.floor(Math.max(typed.length, known.length) / LETTERS_PER_SLIP);
  if (Math.abs(typed.length - known.length) > allowed + 1) return Infinity;
  const slips = Math.min(slipsBetween(typed, known), slipsBetween(sound(typed), sound(known)));
  return slips <= allowed ? slips : Infinity;
}

/**
 * The closest terms, if any is close. A short word or a figure is never taken for a slip.
 * @param {string} typed
 * @param {string[]} known
 */
export function nearest(typed, known) {
  if (typed.length < LETTERS_PER_SLIP || /\d/.test(typed)) return [];
  const distances = known.map((term) => distance(typed, term));
  const least = Math.min(...distances);
  return least === Infinity ? [] : known.filter((_, at) => distances[at] === least);
}
