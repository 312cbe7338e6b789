// Stands in for lunr's French plugin, in Material's search worker. No setting of either
// folds accents, and wildcard terms skip the pipeline, so queries are parsed here too.
import { nearest } from "./search-slips.js";
import { isStopWord, stem, words } from "./search-terms.js";

const WHOLE_WORD_BOOST = 10;
// A shorter word is one letter away from too many others.
const SHORTEST_SLIP = 5;
const { lunr } = /** @type {any} */ (self);

/** @param {any} token */
const index = (token) =>
  words(token.toString())
    .filter((word) => !isStopWord(word))
    .map((word) => token.clone(() => stem(word)));

lunr.Pipeline.registerFunction(index, "french");
lunr.fr = function () {
  this.pipeline.reset();
  this.pipeline.add(index);
  this.searchPipeline.reset();
};

/** @param {string} text */
function termsOf(text) {
  const typed = words(text);
  const telling = typed.filter((word) => !isStopWord(word));
  // On its own, « des » can only be « dés ».
  return new Set((telling.length ? telling : typed).map(stem));
}

lunr.QueryParser.prototype.parse = function () {
  for (const term of termsOf(this.lexer.str)) {
    this.query.clause({ term, boost: WHOLE_WORD_BOOST });
    if (term.length > 2) this.query.clause({ term: `${term}*` });
  }
  return this.query;
};

/** Only a word that starts no indexed one is taken for a slip. @param {string} text */
lunr.Index.prototype.search = function (text) {
  const known = Object.keys(this.invertedIndex);
  const unknown = [...termsOf(text)].filter(
    (term) => term.length >= SHORTEST_SLIP && !known.some((each) => each.startsWith(term)),
  );
  return this.query((/** @type {any} */ query) => {
    new lunr.QueryParser(text, query).parse();
    for (const term of unknown.flatMap((typed) => nearest(typed, known))) {
      query.clause({ term, boost: WHOLE_WORD_BOOST });
    }
  });
};
