"use strict";

/**
 * Opens what a link points to, which may stand inside a closed list.
 * @returns {void}
 */
function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  const list = target?.closest("details");
  if (target && list && !list.open) {
    list.open = true;
    target.scrollIntoView();
  }
}

/**
 * @param {HTMLTableRowElement[]} rows
 * @param {HTMLElement} search
 * @returns {void}
 */
function enableSearch(rows, search) {
  const input = search.querySelector("input");
  const output = search.querySelector("output");
  if (!input || !output) return;
  const texts = rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase());
  const filter = () => {
    const words = input.value.toLowerCase().split(/\s+/);
    rows.forEach((row, index) => {
      row.hidden = !words.every((word) => texts[index].includes(word));
    });
    const matches = rows.filter((row) => !row.hidden).length;
    output.value = `${matches.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
  };
  input.addEventListener("input", filter);
  filter();
  search.hidden = false;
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
revealTarget();

const clusters = document.querySelector("#clusters table");
const searchBox = document.getElementById("search");
if (clusters instanceof HTMLTableElement && searchBox) {
  const rows = [...clusters.tBodies[0].rows];
  enableSearch(rows, searchBox);
  enableSorting(clusters, rows);
}
