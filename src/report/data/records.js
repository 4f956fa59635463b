// Reads what crosswarp wrote into the page.

const SEVERITIES = ["error", "warning", "note"];

/** One source, or one file of a port. A port's file that has no text of its own is the same as its source. */
function readText(figure, side, source) {
  const content = figure.querySelector("pre") ?? source.content;
  const text = { side, content, name: figure.querySelector("figcaption").textContent, target: figure.dataset.target };
  text.diagnostics = [...figure.querySelectorAll(".diagnostic")].map((card) => {
    const { line, offset, ...fields } = card.dataset;
    return { ...fields, line: Number(line), offset: Number(offset), text, card };
  });
  return text;
}

function readFiles() {
  return [...document.querySelectorAll("#records > section")].map(({ children: [first, ...others] }) => {
    const source = readText(first, "source");
    const ports = others.map((figure) => readText(figure, "port", source));
    return { name: source.name, source, ports, diagnostics: [source, ...ports].flatMap((text) => text.diagnostics) };
  });
}

/** The folder that all the files lie in, with its final slash. */
function commonFolder(files) {
  const [first, ...others] = files.map((file) => file.name.split("/").slice(0, -1));
  const end = first?.findIndex((step, i) => others.some((other) => other[i] !== step));
  return (end >= 0 ? first.slice(0, end) : (first ?? [])).map((step) => `${step}/`).join("");
}

const linesOf = (text) => text.content.textContent.split("\n").slice(0, -1);
const portsOf = (file, target) => file.ports.filter((port) => port.target === target);
const diagnosticsOf = (file, target) => file.diagnostics.filter((one) => one.target === "all" || one.target === target);
const gravity = (diagnostic) => SEVERITIES.indexOf(diagnostic.severity);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Text among the children becomes text nodes, so nothing from a source is ever read as markup. */
function element(tag, className, children = []) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) node.append(child);
  return node;
}

function button(children, action) {
  return Object.assign(element("button", "", children), { type: "button", onclick: action });
}
