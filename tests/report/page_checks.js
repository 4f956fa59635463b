// Uses the page of formats_test.cpp as a reader would, and then replaces it with the verdict.
(() => {
  const failures = [];
  const expect = (what, found, wanted) => {
    if (JSON.stringify(found) !== JSON.stringify(wanted)) failures.push(`${what}: ${JSON.stringify(found)}`);
  };
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map((node) => node.textContent);
  const type = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const box = (node) => node.getBoundingClientRect();
  const sides = (row) => [...row.children].map((line) => `${line.dataset.number ?? ""}|${line.textContent}`);
  const rowOfFocus = () => document.activeElement.previousElementSibling;
  const MARKUP = `// </pre><\/script><img src=x onerror="document.title='ran'"> &amp; {{input}}`;

  function checkALongFile() {
    expect("targets", texts("#targets button"), ["hip 1 error1 warning", "rust 2 errors1 warning"]);
    expect("the file with the error comes first", texts("#source-name"), ["in/long.cu"]);
    expect("rows", all(".row").length, 5001);
    type("n");
    expect("a diagnostic in the port", sides(rowOfFocus()), ["4001|cudaFree(4001);", "4002|hipFree(4001);"]);
    expect("it is in sight", box(rowOfFocus()).top > 0 && box(rowOfFocus()).bottom < innerHeight, true);
    type("f");
    expect("folded rows", all(".row").length, 33);
    all(".unfold")[0].click();
    expect("rows with one fold open", all(".row").length, 33 + 993);
    type("f");
  }

  function checkTextAndAlignment() {
    type("t");
    all("#causes button")[0].click();
    expect("files with that cause", texts("#files .label"), ["<b>a #1\\x1b.cu", "latin1.cu"]);
    expect("aligned lines", all(".row").map(sides), [
      ["|", "1|#include <hip/hip_runtime.h>"],
      [`1|${MARKUP}`, `2|${MARKUP}`],
      ["2|/*\\x1b[2J é😀*/ tex2D(a);", "3|/*\\x1b[2J é😀*/ tex2D(a);"],
      ["3|cudaFree(p);", "4|hipFree(p);"],
    ]);
    expect("changed words", texts(".differs"), ["cudaFree", "hipFree"]);
    expect("the culprit", texts(".culprit", rowOfFocus()), ["tex2D"]);
    expect("the message", texts("p", document.activeElement)[0].endsWith("'tex2D' is <i>\\x1b"), true);
    expect("markup from a source", [all("img, i").length, document.title], [0, "crosswarp: in"]);
    const [source, port] = [...rowOfFocus().children].map(box);
    expect("side by side", [source.top, source.right <= port.left], [port.top, true]);
    type("n");
    expect("a port that is its source", sides(rowOfFocus()), ["1|/*café*/ tex2D(b);", "1|/*café*/ tex2D(b);"]);
    expect("the address", location.hash, "#rust/in/latin1.cu");
  }

  function checkTheList() {
    all("#causes button")[0].click();
    expect("files", all("#files button").length, 303);
    type("/");
    document.activeElement.value = "many/29";
    document.activeElement.dispatchEvent(new Event("input"));
    type("Enter");
    type("j");
    expect("the filter", texts("#file-count, #source-name"), ["10 of 303", "in/many/291.cu"]);
  }

  function checkANarrowScreen() {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.width = 360;
    const page = frame.contentDocument;
    page.head.append(all("style")[0].cloneNode(true));
    document.querySelector("#filter").value = "#1";
    type("n");
    page.body.append(...all("header, #viewer").map((part) => part.cloneNode(true)));
    const [source, port] = [...all(".row", page).at(-1).children].map(box);
    expect("one above the other", port.top >= source.bottom && source.width > 300, true);
    expect("nothing to scroll sideways", page.documentElement.scrollWidth <= 360, true);
  }

  try {
    checkALongFile();
    checkTextAndAlignment();
    checkTheList();
    checkANarrowScreen();
  } catch (error) {
    failures.push(error.stack);
  }
  document.head.replaceChildren();
  document.body.replaceChildren(failures.join("\n") || "all checks passed");
})();
