"use strict";

var hanoi = function (disc, src, aux, dst) {
  if (disc === 0) {
    return [];
  }
  var before = hanoi(disc - 1, src, dst, aux);
  var after = hanoi(disc - 1, aux, src, dst);
  return before.concat([{ from: src, to: dst }], after);
};

module.exports = hanoi;
