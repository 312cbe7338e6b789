// Print what the Pokédex needs of the npm packages, as JSON.
// Usage: node extract.cjs NODE_MODULES_FOLDER
const { createRequire } = require("node:module");
const { join } = require("node:path");

const load = createRequire(join(process.argv[2], "index.js"));
const { Dex } = load("@pkmn/sim");
const french = load("pokemon/data/fr.json");

// The main data lacks what the first two generations and Legends: Arceus teach.
const GAMES = [Dex, Dex.mod("gen2"), Dex.mod("gen8legends")];

const isReal = (/** @type {any} */ { num, isNonstandard }) =>
  num > 0 && num <= french.length && [null, "Past", "Future"].includes(isNonstandard);

/**
 * Learnt by level in any game, from an egg in the latest, or on taking this form.
 * @param {any} species
 */
function learnt(species) {
  const sources = GAMES.flatMap((game) =>
    Object.entries(game.species.getLearnsetData(species.id).learnset ?? {}).flatMap(
      ([move, codes]) => /** @type {string[]} */ (codes).map((code) => ({ move, code })),
    ),
  );
  const eggs = sources.filter(({ code }) => code[1] === "E");
  const latest = Math.max(...eggs.map(({ code }) => Number(code[0])));
  const ways = species.forme ? ["L", "R"] : ["L"];
  const kept = sources.filter(({ code }) => ways.includes(code[1]) || code === `${latest}E`);
  return [...new Set(kept.map(({ move }) => move))];
}

/** The latest Paradox Pokémon have no tag yet. */
const isUnique = (/** @type {any} */ { tags, eggGroups, bst }) =>
  tags.length > 0 || (eggGroups[0] === "Undiscovered" && bst >= 570);

const describe = (/** @type {any} */ each) => ({
  english: each.name,
  species: each.baseSpecies,
  french: french[each.num - 1],
  number: each.num,
  form: each.forme,
  base_form: each.baseForme,
  turns_from: [each.battleOnly ?? []].flat()[0] ?? null,
  changes_from: each.changesFrom ?? null,
  is_future: each.isNonstandard === "Future",
  is_legendary: isUnique(Dex.species.get(each.baseSpecies)),
  types: each.types,
  stats: ["hp", "atk", "def", "spa", "spd", "spe"].map((stat) => each.baseStats[stat]),
  talents: [each.abilities[0], each.abilities[1]].filter(Boolean),
  hidden_talent: each.abilities.H ?? null,
  female: each.gender === "N" ? null : each.genderRatio.F,
  evolutions: each.evos ?? [],
  previous: each.prevo || null,
  weight: each.weightkg,
  height: each.heightm,
  moves: learnt(each),
});

const describeMove = (/** @type {any} */ move) => ({
  english: move.name,
  type: move.type,
  category: move.category,
  traits: [
    move.category !== "Status" && "damage",
    move.recoil && "recoil",
    move.drain && "drain",
    move.target,
    ...[move, ...(move.secondaries ?? [])].flatMap((each) => [each.status, each.volatileStatus]),
  ].filter(Boolean),
});

process.stdout.write(
  JSON.stringify({
    species: Dex.species.all().filter(isReal).map(describe),
    moves: Object.fromEntries(
      Dex.moves.all().map((/** @type {any} */ move) => [move.id, describeMove(move)]),
    ),
  }),
);
