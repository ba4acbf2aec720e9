"use strict";

/** The columns of the table of clusters that the search box looks at: name, method and version. */
const SEARCHED_COLUMNS = [0, 3, 4];
const STATE_COLUMN = 1;

/**
 * Opens what a link points to, which may be closed or stand inside a closed list.
 * @returns {void}
 */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  for (let list = target?.closest("details"); list; list = list.parentElement?.closest("details")) {
    list.open = true;
  }
  target?.scrollIntoView();
}

/**
 * @param {HTMLTableRowElement[]} rows
 * @param {HTMLElement} search
 * @returns {void}
 */
function enableFilters(rows, search) {
  const input = search.querySelector("input");
  const output = search.querySelector("output");
  const [state, cause] = search.querySelectorAll("select");
  if (!input || !output) return;
  const facts = rows.map((row) => ({
    row,
    text: SEARCHED_COLUMNS.map((column) => row.cells[column].textContent).join(" ").toLowerCase(),
    state: row.cells[STATE_COLUMN].textContent ?? "",
    causes: row.dataset.causes?.trim().split(" ") ?? [],
  }));
  const filter = () => {
    const words = input.value.toLowerCase().split(/\s+/);
    for (const own of facts) {
      const isInTrouble = own.causes.length > 0 || ["failed", "stuck"].includes(own.state);
      const hasState = state.value === "trouble" ? isInTrouble : ["", own.state].includes(state.value);
      const hasCause = cause.value === "" || own.causes.includes(cause.value);
      own.row.hidden = !(hasState && hasCause && words.every((word) => word === own.state || own.text.includes(word)));
    }
    const matches = rows.filter((row) => !row.hidden).length;
    output.value = `${matches.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
  };
  search.addEventListener("input", filter);
  filter();
  search.hidden = false;
}

/**
 * Where the page may not use the clipboard, the command is left selected for the reader to copy.
 * @param {Element} command
 * @returns {void}
 */
function addCopyButton(command) {
  const code = command.querySelector("code");
  if (!code) return;
  const button = document.createElement("button");
  button.textContent = "Copy";
  button.ariaLive = "polite";
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
  });
  command.append(button);
}

/**
 * Paper cannot be unfolded.
 * @returns {void}
 */
function openAllForPrint() {
  const closed = [...document.querySelectorAll("details")].filter((list) => !list.open);
  closed.forEach((list) => (list.open = true));
  addEventListener("afterprint", () => closed.forEach((list) => (list.open = false)), { once: true });
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableRowElement[]} rows
 * @returns {void}
 */
function enableSorting(table, rows) {
  const collator = new Intl.Collator("en", { numeric: true });
  const headers = [...table.rows[0].cells];
  headers.forEach((header, column) => {
    const button = document.createElement("button");
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      const direction = header.ariaSort === "ascending" ? -1 : 1;
      headers.forEach((other) => other.removeAttribute("aria-sort"));
      header.ariaSort = direction > 0 ? "ascending" : "descending";
      const keyed = rows.map((row) => {
        const cell = row.cells[column];
        return { row, key: cell.dataset.key ?? cell.textContent?.trim() ?? "" };
      });
      // Empty cells go last in either direction.
      keyed.sort((a, b) => Number(!a.key) - Number(!b.key) || direction * collator.compare(a.key, b.key));
      table.tBodies[0].replaceChildren();
      table.tBodies[0].append(...keyed.map(({ row }) => row));
      table.parentElement?.scrollTo({ top: 0 });
    });
  });
}

/**
 * In a `srcdoc` frame, as in Prow's viewer, a link to `#id` would lead to the page around the frame.
 * @param {MouseEvent} event
 * @returns {void}
 */
function followWithinFrame(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (link && location.protocol === "about:") {
    event.preventDefault();
    location.hash = link.getAttribute("href") ?? "";
  }
}

addEventListener("click", followWithinFrame);
addEventListener("hashchange", revealTarget);
addEventListener("beforeprint", openAllForPrint);
document.querySelectorAll(".command").forEach(addCopyButton);
revealTarget();

const clusters = document.querySelector("#clusters table");
const searchBox = document.getElementById("search");
if (clusters instanceof HTMLTableElement && searchBox) {
  const rows = [...clusters.tBodies[0].rows];
  enableFilters(rows, searchBox);
  enableSorting(clusters, rows);
}
