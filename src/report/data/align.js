// Decides which line of a port stands beside which line of its source.

// The most pairs that are compared one by one. Longer texts are first cut at lines that both have once.
const MOST_PAIRS = 1 << 20;
const LEAST_LIKENESS = 0.35;

/** Pairs [i, j] that rise in both, and whose scores have the greatest sum. A score of 0 is no pair. */
function bestPairs(rows, columns, score) {
  const width = columns + 1;
  const best = new Float64Array((rows + 1) * width);
  for (let i = rows - 1; i >= 0; --i) {
    for (let j = columns - 1; j >= 0; --j) {
      const at = i * width + j;
      best[at] = Math.max(best[at + width], best[at + 1], best[at + width + 1] + score(i, j));
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < rows && j < columns; ) {
    const at = i * width + j;
    const gain = score(i, j);
    if (gain > 0 && best[at] === best[at + width + 1] + gain) pairs.push([i++, j++]);
    else if (best[at] === best[at + width]) ++i;
    else ++j;
  }
  return pairs;
}

/** Each line with its words as sorted numbers. A rare word weighs more, and cudaFree shares a word with hipFree. */
function describeLines(sourceLines, portLines) {
  const numbers = new Map();
  const uses = [];
  const numberOf = (word) => {
    if (!numbers.has(word)) numbers.set(word, uses.push(0) - 1);
    ++uses[numbers.get(word)];
    return numbers.get(word);
  };
  const describe = (line, index) => {
    const words = new Set((line.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).map((word) => word.toLowerCase()));
    return { index, text: line.trim(), words: [...words].map(numberOf).sort((a, b) => a - b) };
  };
  const source = sourceLines.map(describe);
  const port = portLines.map(describe);
  const weights = uses.map((count) => Math.log(2 + (source.length + port.length) / Math.max(count, 2)));
  for (const line of [...source, ...port]) line.weight = line.words.reduce((sum, word) => sum + weights[word], 0);
  return { source, port, weights };
}

/** From 0 to 1. Braces and blank lines count for little, since they are alike by chance. */
function likeness(a, b, weights) {
  if (a.text === b.text) return a.words.length > 0 ? 1 : 0.125;
  let shared = 0;
  for (let i = 0, j = 0; i < a.words.length && j < b.words.length; ) {
    if (a.words[i] < b.words[j]) ++i;
    else if (a.words[i] > b.words[j]) ++j;
    else shared += weights[b.words[j++]];
  }
  const share = (2 * shared) / (a.weight + b.weight);
  return share >= LEAST_LIKENESS ? 0.875 * share : 0;
}

/** A pair near the middle of both texts: of a line that each has only once, if there is one. */
function cuttingPoint(source, port) {
  const placesOfUnique = (lines) => {
    const places = new Map();
    lines.forEach((line, i) => places.set(line.text, places.has(line.text) ? -1 : i));
    return places;
  };
  const inPort = placesOfUnique(port);
  const shared = [...placesOfUnique(source)]
    .map(([text, i]) => [i, inPort.get(text) ?? -1])
    .filter(([i, j]) => i > 0 && j > 0);
  const middle = shared.length >> 1;
  // The median of a few passes over a line that has moved.
  const near = shared.slice(Math.max(middle - 4, 0), middle + 5).sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  return near[near.length >> 1] ?? [source.length >> 1, port.length >> 1];
}

function pairLines(source, port, weights, pairs) {
  if (source.length * port.length <= MOST_PAIRS) {
    const score = (i, j) => likeness(source[i], port[j], weights);
    for (const [i, j] of bestPairs(source.length, port.length, score)) pairs.push([source[i].index, port[j].index]);
    return;
  }
  let same = 0;
  for (; same < source.length && source[same].text === port[same]?.text; ++same) {
    pairs.push([source[same].index, port[same].index]);
  }
  const [i, j] = same > 0 ? [same, same] : cuttingPoint(source, port);
  if (same === 0) pairLines(source.slice(0, i), port.slice(0, j), weights, pairs);
  pairLines(source.slice(i), port.slice(j), weights, pairs);
}

/** Rows {source, port} of line indices, which hold every line once and in order. A side with no line has null. */
function alignLines(sourceLines, portLines) {
  const { source, port, weights } = describeLines(sourceLines, portLines);
  const pairs = [];
  pairLines(source, port, weights, pairs);
  pairs.push([source.length, port.length]);

  const rows = [];
  let i = 0;
  let j = 0;
  for (const [nextSource, nextPort] of pairs) {
    while (i < nextSource || j < nextPort) {
      rows.push({ source: i < nextSource ? i++ : null, port: j < nextPort ? j++ : null });
    }
    if (i < source.length) rows.push({ source: i++, port: j++, isPair: true });
  }
  return rows;
}

/** Both lines as lists of {text, differs}. Blanks differ only between words that do. */
function compareWords(sourceLine, portLine) {
  const split = (line) => (line.match(/[\p{L}\p{N}_]+|\s+|./gsu) ?? []).map((text) => ({ text, differs: true }));
  const source = split(sourceLine);
  const port = split(portLine);
  if (source.length * port.length > MOST_PAIRS) return { source, port };
  const score = (i, j) => (source[i].text === port[j].text ? source[i].text.trim().length + 0.25 : 0);
  for (const [i, j] of bestPairs(source.length, port.length, score)) source[i].differs = port[j].differs = false;
  for (const words of [source, port]) {
    words.forEach((word, i) => {
      if (word.text.trim() === "") word.differs = Boolean(words[i - 1]?.differs && words[i + 1]?.differs);
    });
  }
  return { source, port };
}
