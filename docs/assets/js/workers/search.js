// Stands in for lunr's French plugin, in Material's search worker. No setting of either
// folds accents, and wildcard terms skip the pipeline, so queries are parsed here too.
import { isStopWord, stem, words } from "./search-terms.js";

const WHOLE_WORD_BOOST = 10;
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

lunr.QueryParser.prototype.parse = function () {
  const typed = words(this.lexer.str);
  const telling = typed.filter((word) => !isStopWord(word));
  // On its own, « des » can only be « dés ».
  for (const term of new Set((telling.length ? telling : typed).map(stem))) {
    this.query.clause({ term, boost: WHOLE_WORD_BOOST });
    if (term.length > 2) this.query.clause({ term: `${term}*` });
  }
  return this.query;
};
