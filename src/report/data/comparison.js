// Shows one source beside one file of its port, with the diagnostics under their lines.

const CONTEXT_LINES = 3;
const SHORTEST_FOLD = 6;
// A line that wraps goes on a little deeper than it began, up to this column.
const DEEPEST_HANG = 16;
// The browser lays out only those chunks of a long file that are in sight.
const ROWS_IN_CHUNK = 200;

/** The words, with those underlined at which a diagnostic points. */
function markedWords(words, diagnostics) {
  let end = 0;
  return words.map(({ text, differs }) => {
    const begin = end;
    end += text.length;
    const culprit = diagnostics.find(({ offset }) => offset >= begin && offset < end);
    const classes = [differs && "differs", culprit && `culprit ${culprit.severity}`].filter(Boolean);
    return classes.length > 0 ? element("span", classes.join(" "), [text]) : text;
  });
}

function lineElement(row, side) {
  const line = element("div", `line ${side}`);
  if (row[side] === null) return line;
  const text = row.texts[side];
  const diagnostics = row.diagnostics.filter((one) => one.text.side === side);
  const words = row.words?.[side] ?? (diagnostics.length > 0 ? compareWords(text, text).source : [{ text }]);
  line.dataset.number = row[side] + 1;
  const code = element("code", "", markedWords(words, diagnostics));
  code.style.setProperty("--hang", `${Math.min(text.match(/^ */)[0].length + 4, DEEPEST_HANG)}ch`);
  line.append(code);
  return line;
}

/** The row, and the cards of its diagnostics. */
function rowElements(row) {
  if (row.isChanged && row.isPair) row.words = compareWords(row.texts.source, row.texts.port);
  const lines = [lineElement(row, "source"), lineElement(row, "port")];
  return [element("div", row.isChanged ? "row changed" : "row", lines), ...row.diagnostics.map(cardOf)];
}

function cardOf(diagnostic) {
  diagnostic.shown = element("div", diagnostic.card.className, [...diagnostic.card.cloneNode(true).children]);
  diagnostic.shown.tabIndex = -1;
  return diagnostic.shown;
}

function inChunks(rows) {
  const chunks = [];
  for (let i = 0; i < rows.length; i += ROWS_IN_CHUNK) {
    const part = rows.slice(i, i + ROWS_IN_CHUNK);
    const mayWait = i > 0 && part.every((row) => row.diagnostics.length === 0);
    chunks.push(element("div", mayWait ? "chunk" : "", part.flatMap(rowElements)));
  }
  return chunks;
}

function folded(rows) {
  const unfold = button([`Show ${rows.length} unchanged lines`], () => {
    unfold.closest("[tabindex]").focus({ preventScroll: true });
    unfold.replaceWith(element("div", "", inChunks(rows)));
  });
  unfold.className = "unfold";
  return [unfold];
}

function withFolds(rows) {
  const matters = (row) => row.isChanged || row.diagnostics.length > 0;
  const isDull = rows.map((_, i) => !rows.slice(Math.max(i - CONTEXT_LINES, 0), i + CONTEXT_LINES + 1).some(matters));
  const runs = [];
  rows.forEach((row, i) => {
    if (isDull[i] !== isDull[i - 1]) runs.push({ rows: [], isDull: isDull[i] });
    runs.at(-1).rows.push(row);
  });
  return runs.flatMap((run) => (run.isDull && run.rows.length >= SHORTEST_FOLD ? folded : inChunks)(run.rows));
}

/** `port` is undefined where the target has no file for the source. */
function comparisonOf(source, port, diagnostics, folds) {
  const lines = { source: linesOf(source), port: port ? linesOf(port) : [] };
  const rows = alignLines(lines.source, lines.port);
  const rowOf = { source: [], port: [] };
  for (const row of rows) {
    row.texts = { source: lines.source[row.source], port: lines.port[row.port] };
    row.isChanged = port !== undefined && row.texts.source?.trim() !== row.texts.port?.trim();
    row.diagnostics = [];
    for (const side of ["source", "port"]) if (row[side] !== null) rowOf[side].push(row);
  }
  const ofWholeFile = [];
  for (const one of diagnostics) {
    const row = [source, port].includes(one.text) ? rowOf[one.text.side][one.line - 1] : undefined;
    (row?.diagnostics ?? ofWholeFile).push(one);
  }
  const body = rows.length === 0 ? [element("p", "remark", ["No text to show."])] : (folds ? withFolds : inChunks)(rows);
  return element("div", "", [...ofWholeFile.map(cardOf), ...body]);
}
