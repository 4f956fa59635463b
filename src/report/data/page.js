// The choice of a target, a cause and a file: by mouse, by keys, and by the address.

const byId = (id) => document.getElementById(id);
const files = readFiles();
const folder = commonFolder(files);
const targetButtons = [...byId("targets").children];
const targets = targetButtons.map((one) => one.value);
const narrowScreen = matchMedia("(max-width: 800px)");

const view = { target: targets[0], file: undefined, port: undefined, cause: undefined, diagnostic: undefined };

const labelOf = (file) => file.name.slice(folder.length);
const causeOf = (diagnostic) => `${diagnostic.severity} ${diagnostic.code}`;
const allDiagnostics = (target) => files.flatMap((file) => diagnosticsOf(file, target));
const isError = (diagnostic) => diagnostic.severity === "error";
const press = (node, isPressed) => node.setAttribute("aria-pressed", isPressed);

function chosenDiagnostics(file) {
  return diagnosticsOf(file, view.target).filter((one) => !view.cause || causeOf(one) === view.cause);
}

/** Those that pass the filter and have the chosen cause: first those with errors, then those with warnings. */
function listedFiles() {
  const wanted = byId("filter").value.toLowerCase();
  const rank = (file) =>
    diagnosticsOf(file, view.target).reduce((least, one) => Math.min(least, gravity(one)), SEVERITIES.length);
  return files
    .filter((file) => labelOf(file).toLowerCase().includes(wanted) && (!view.cause || chosenDiagnostics(file).length > 0))
    .sort((a, b) => rank(a) - rank(b));
}

function tally(diagnostics) {
  return SEVERITIES.flatMap((severity) => {
    const count = diagnostics.filter((one) => one.severity === severity).length;
    return count > 0 ? [element("span", `count ${severity}`, [counted(count, severity)])] : [];
  });
}

function indexEntry(label, diagnostics, action) {
  return button([element("span", "label", [label]), ...tally(diagnostics).slice(0, 1)], action);
}

function showCauses() {
  const groups = new Map();
  for (const one of allDiagnostics(view.target)) {
    if (!groups.has(causeOf(one))) groups.set(causeOf(one), []);
    groups.get(causeOf(one)).push(one);
  }
  const sorted = [...groups].sort(([, a], [, b]) => gravity(a[0]) - gravity(b[0]) || b.length - a.length);
  const entries = sorted.map(([cause, group]) => {
    const entry = indexEntry(`${group[0].code} ${group[0].cause}`, group, () => {
      view.cause = view.cause === cause ? undefined : cause;
      for (const other of entries) press(other, other === entry && view.cause === cause);
      showFiles();
      if (view.cause) stepDiagnostic(0);
    });
    press(entry, false);
    return entry;
  });
  byId("causes").replaceChildren(...entries);
  byId("causes-section").hidden = entries.length === 0;
}

function showFiles() {
  const listed = listedFiles();
  for (const file of listed) {
    file.entry = indexEntry(labelOf(file), chosenDiagnostics(file), () => {
      if (narrowScreen.matches) byId("index").open = false;
      openFile(file);
    });
  }
  byId("files").replaceChildren(element("div", "", listed.map((file) => file.entry)));
  byId("file-count").textContent = listed.length === files.length ? files.length : `${listed.length} of ${files.length}`;
  byId("previous").disabled = byId("next").disabled = listed.every((file) => chosenDiagnostics(file).length === 0);
  markOpenFile();
}

// Tab stops at one entry of the list, however long it is; the arrow keys do the rest.
function markOpenFile() {
  const entries = [...byId("files").querySelectorAll("button")];
  const stop = entries.includes(view.file?.entry) ? view.file.entry : entries[0];
  for (const entry of entries) {
    press(entry, entry === view.file?.entry);
    entry.tabIndex = entry === stop ? 0 : -1;
  }
}

function showPorts(ports) {
  const choices = ports.map((port, i) => {
    const choice = button([port.name.split("/").at(-1)], () => {
      openFile(view.file, port);
      byId("ports").children[i].focus();
    });
    choice.title = port.name;
    press(choice, port === view.port);
    return choice;
  });
  const only = ports[0]?.name ?? `The ${view.target} port has no file of its own for this one`;
  byId("ports").replaceChildren(...(ports.length > 1 ? choices : [only]));
}

function showComparison() {
  const diagnostics = diagnosticsOf(view.file, view.target);
  byId("comparison").replaceChildren(comparisonOf(view.file.source, view.port, diagnostics, byId("fold").checked));
  byId("comparison").scrollTop = 0;
}

function openFile(file, port) {
  if (!file) return;
  const ports = portsOf(file, view.target);
  Object.assign(view, { file, port: port ?? ports[0], diagnostic: undefined });
  byId("source-name").textContent = file.name;
  showPorts(ports);
  showComparison();
  markOpenFile();
  if (!narrowScreen.matches) file.entry?.scrollIntoView({ block: "nearest" });
}

function openTarget(target, file) {
  Object.assign(view, { target, cause: undefined });
  for (const one of targetButtons) press(one, one.value === target);
  showCauses();
  showFiles();
  openFile(file ?? listedFiles()[0]);
}

/** Goes round the diagnostics of the listed files. A step of 0 goes to the first. */
function stepDiagnostic(step) {
  const stops = listedFiles().flatMap((file) => chosenDiagnostics(file).map((diagnostic) => ({ file, diagnostic })));
  if (stops.length === 0) return;
  const current = stops.findIndex((stop) => stop.diagnostic === view.diagnostic);
  const firstHere = Math.max(stops.findIndex((stop) => stop.file === view.file), 0);
  const wanted = step === 0 ? 0 : current >= 0 ? current + step : firstHere + Math.min(step, 0);
  const { file, diagnostic } = stops.at(wanted % stops.length);
  const port = diagnostic.text.side === "port" ? diagnostic.text : undefined;
  if (file !== view.file || (port && port !== view.port)) openFile(file, port);
  view.diagnostic = diagnostic;
  diagnostic.shown.focus({ preventScroll: true });
  diagnostic.shown.scrollIntoView({ block: "center" });
}

function stepFile(step) {
  const listed = listedFiles();
  openFile(listed[listed.indexOf(view.file) + step]);
}

// The address is #TARGET/FILE.
function openAddress() {
  const [target, ...steps] = location.hash.slice(1).split("/");
  const file = files.find((one) => addressOf(one) === steps.join("/"));
  const needingAHand = targets.find((one) => allDiagnostics(one).some(isError));
  openTarget(targets.includes(target) ? target : (needingAHand ?? targets[0]), file);
}

const addressOf = (file) => file.name.split("/").map(encodeURIComponent).join("/");

function rememberAddress() {
  const address = view.file ? `#${view.target}/${addressOf(view.file)}` : location.hash;
  if (address !== location.hash) history.replaceState(null, "", address);
}

const keys = {
  n: () => stepDiagnostic(1),
  p: () => stepDiagnostic(-1),
  j: () => stepFile(1),
  k: () => stepFile(-1),
  t: () => openTarget(targets[(targets.indexOf(view.target) + 1) % targets.length], view.file),
  f: () => byId("fold").click(),
  "/": () => {
    byId("index").open = true;
    byId("filter").focus();
  },
};

function actionFor({ key, target }) {
  if (target === byId("filter")) {
    if (key !== "Enter") return undefined;
    return () => {
      openFile(listedFiles()[0]);
      byId("comparison").focus();
    };
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!step || !byId("files").contains(target)) return keys[key];
  return () => {
    stepFile(step);
    view.file.entry.focus();
  };
}

document.addEventListener("keydown", (event) => {
  const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
  rememberAddress();
});
document.addEventListener("click", rememberAddress);
window.addEventListener("hashchange", openAddress);

// A selection stays on the side where it began.
byId("comparison").onmousedown = ({ target, currentTarget }) => {
  currentTarget.className = target.closest(".port") ? "selecting-port" : "selecting-source";
};
byId("filter").oninput = showFiles;
byId("fold").onchange = () => view.file && showComparison();
byId("previous").onclick = () => stepDiagnostic(-1);
byId("next").onclick = () => stepDiagnostic(1);
for (const one of targetButtons) {
  const counts = tally(allDiagnostics(one.value));
  one.lastChild.replaceChildren(...(counts.length > 0 ? counts.slice(0, 2) : [element("span", "count", ["complete"])]));
  one.onclick = () => openTarget(one.value, view.file);
}
narrowScreen.onchange = () => (byId("index").open = !narrowScreen.matches);
narrowScreen.onchange();
openAddress();
