// The HTML report in headless Chromium. Run with `npm ci && npm test` in this folder.
// FLEETDIAG names the binary (default: the release build) and CHROMIUM the browser (default: `chromium` on PATH).
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { MANY_SITES, MARKUP, NAMESAKES, SITES, writeBusyHost, writeFleet, writeLostNode } from "./fleet.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FLEETDIAG = resolve(ROOT, process.env.FLEETDIAG ?? "target/release/fleetdiag");
const RULE = "ibi-install-timeout";

const namesOf = (sites) => sites.map((site) => site.name);
const ALL = namesOf(SITES);
const FAILED = namesOf(SITES.filter((site) => site.failed));

const reports = {};
let browser, scratch;

before(async () => {
  scratch = mkdtempSync(join(tmpdir(), "fleetdiag-browser-"));
  const inputs = { mustGather: "fixtures/must-gather", oneHost: "fixtures/pastes/stuck-host.txt" };
  for (const [name, sites] of Object.entries({ fleet: SITES, scale: MANY_SITES, namesakes: NAMESAKES })) {
    writeFleet((inputs[name] = join(scratch, name)), sites);
  }
  writeLostNode((inputs.lostNode = join(scratch, "node.txt")));
  cpSync(join(ROOT, inputs.mustGather), (inputs.busyHost = join(scratch, "busy")), { recursive: true });
  writeBusyHost(inputs.busyHost);
  for (const [name, input] of Object.entries(inputs)) {
    const file = join(scratch, `${name}.html`);
    writeFileSync(file, execFileSync(FLEETDIAG, ["analyze", input, "-o", "html", "--fail-on", "never"], { cwd: ROOT, maxBuffer: 1 << 24 }));
    reports[name] = pathToFileURL(file).href;
  }
  // As Prow's viewer embeds a page: after an element of its own, in `srcdoc`, with only the quotes escaped.
  const embedded = `<div id="wrapper">${readFileSync(join(scratch, "fleet.html"), "utf8")}</div>`.replaceAll('"', "&quot;");
  const sandbox = "allow-scripts allow-popups allow-same-origin allow-forms";
  const viewer = `<!DOCTYPE html><meta charset="utf-8"><iframe srcdoc="${embedded}" sandbox="${sandbox}" width="1200" height="680"></iframe>`;
  writeFileSync(join(scratch, "viewer.html"), viewer);
  reports.viewer = pathToFileURL(join(scratch, "viewer.html")).href;
  // Jenkins sends this policy with every artifact, and adds a sandbox that allows no script.
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self'; style-src 'self'">`;
  writeFileSync(join(scratch, "jenkins.html"), readFileSync(join(scratch, "mustGather.html"), "utf8").replace("<head>", `<head>${policy}`));
  reports.jenkins = pathToFileURL(join(scratch, "jenkins.html")).href;
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  assert.ok(executablePath, "chromium is not on PATH; install it or set CHROMIUM");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** A test on a fresh page. It also fails on any console error, uncaught exception or request for another file. */
function pageTest(title, { report = "fleet", ...options }, body) {
  test(title, async (t) => {
    const page = await browser.newPage({ offline: true, ...options });
    t.after(() => page.close());
    page.setDefaultTimeout(10_000);
    const errors = [];
    const requests = new Set();
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => requests.add(request.url().split("#")[0]));
    await page.goto(reports[report]);
    await body(report === "viewer" ? page.frames()[1] : page);
    // The browser remarks on the viewer's sandbox, on the policy before the page has moved it to the head, and on
    // the violation that one test provokes.
    const isOfViewer = (error) => report === "viewer" && /sandbox|outside the document's <head>|base-uri/.test(error);
    const isOfJenkins = (error) => report === "jenkins" && error.includes("Content Security Policy");
    assert.deepEqual(errors.filter((error) => !isOfViewer(error) && !isOfJenkins(error)), []);
    assert.deepEqual([...requests], [reports[report]]);
  });
}

/** The names of the clusters that take up room on the page, from top to bottom. */
function listed(page) {
  return page
    .locator("#clusters tbody tr")
    .evaluateAll((rows) => rows.filter((row) => row.offsetHeight > 0).map((row) => row.cells[0].textContent));
}

/** Waits until the link's target is on screen and not covered, then returns its text. */
async function targetText(page) {
  await page.waitForFunction(() => {
    const target = document.querySelector(":target");
    const box = target?.getBoundingClientRect();
    return box && target.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 4));
  });
  return page.locator(":target").innerText();
}

async function tabTo(page, locator) {
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press("Tab");
    if (await locator.evaluate((element) => element === document.activeElement)) {
      const outline = await locator.evaluate((element) => getComputedStyle(element).outlineStyle);
      assert.notEqual(outline, "none", `${locator} does not show that it has the focus`);
      return;
    }
  }
  assert.fail(`Tab does not reach ${locator}`);
}

const causeLink = (page, name) => page.locator(`#clusters tr:has(td:text-is("${name}")) a`);
const sortButton = (page, name) => page.getByRole("button", { name, exact: true });

pageTest("search keeps the clusters that match every word, in any case", {}, async (page) => {
  const searches = [
    ["FAILED", FAILED],
    [RULE, []],
    [" site-3  failed ", ["site-30", "site-36"]],
    [".*", []],
    ["", ALL],
  ];
  for (const [words, expected] of searches) {
    await page.getByLabel("Search").fill(words);
    assert.deepEqual(new Set(await listed(page)), new Set(expected), words);
    assert.equal(await page.locator("#search output").innerText(), `${expected.length} of ${ALL.length}`);
  }
});

pageTest("names sort by their numbers, in both directions", {}, async (page) => {
  for (const [direction, expected] of [["ascending", ALL], ["descending", [...ALL].reverse()]]) {
    await sortButton(page, "Name").click();
    assert.deepEqual(await listed(page), expected);
    assert.equal(await page.locator("th[aria-sort]").getAttribute("aria-sort"), direction);
  }
});

pageTest("install times sort by length, with the clusters that have none last", {}, async (page) => {
  const quickestFirst = namesOf(SITES.filter((site) => !site.failed).sort((a, b) => a.seconds - b.seconds));
  await sortButton(page, "Name").click();
  for (const expected of [quickestFirst, [...quickestFirst].reverse()]) {
    await sortButton(page, "Install time").click();
    assert.deepEqual((await listed(page)).slice(0, expected.length), expected);
  }
  assert.deepEqual(await page.locator("th[aria-sort]").allTextContents(), ["Install time"]);
});

pageTest("search and sorting keep each other's result", {}, async (page) => {
  await page.getByLabel("Search").fill("failed");
  await sortButton(page, "Name").click();
  assert.deepEqual(await listed(page), FAILED);
  await page.getByLabel("Search").fill("");
  assert.deepEqual(await listed(page), ALL);
});

pageTest("a cluster's link shows its own finding, even inside a closed list", {}, async (page) => {
  assert.ok(await page.locator(".alike:not([open]) details").count(), "no finding is folded away");
  for (const name of FAILED) {
    await causeLink(page, name).click();
    assert.match(await targetText(page), new RegExp(`${name}\\b`));
  }
});

pageTest("the address of a folded finding can be shared", {}, async (page) => {
  const finding = page.locator(".alike details").last();
  const [id, text] = [await finding.getAttribute("id"), await finding.locator("summary").textContent()];
  await page.goto("about:blank");
  await page.goto(`${reports.fleet}#${id}`);
  assert.ok((await targetText(page)).replace(/\s+/g, " ").startsWith(text));
  assert.ok(await page.locator(":target .command").first().isVisible());
});

pageTest("the keyboard alone opens a list, searches, sorts and follows a link", {}, async (page) => {
  await tabTo(page, page.locator(".alike > summary"));
  await page.keyboard.press("Enter");
  assert.ok(await page.locator(".alike details").first().isVisible());

  await tabTo(page, page.getByLabel("Search"));
  await page.keyboard.type("failed");
  await tabTo(page, sortButton(page, "Name"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  assert.deepEqual(await listed(page), [...FAILED].reverse());

  await tabTo(page, causeLink(page, "site-30"));
  await page.keyboard.press("Enter");
  assert.match(await targetText(page), /site-30\b/);
});

pageTest("without JavaScript everything can be read, and no dead control shows", { javaScriptEnabled: false }, async (page) => {
  assert.match(await page.locator("h1").innerText(), /6 of 36 clusters/);
  assert.match(await page.locator("article").first().innerText(), /Timed out.*evidence.*next step/is);
  assert.deepEqual(new Set(await listed(page)), new Set(ALL));
  assert.equal(await page.locator("input:visible, select:visible, button:visible").count(), 0);
  await page.locator(".alike > summary").click();
  const findings = await page.locator("#findings").innerText();
  for (const name of FAILED) assert.match(findings, new RegExp(`${name}\\b`));
});

for (const report of ["fleet", "viewer"]) {
  // The page's policy is switched off here, so that only escaping stands between the markup and the browser.
  pageTest(`${report}: markup in a condition message stays text`, { report, bypassCSP: true }, async (page) => {
    assert.equal(await page.locator("[planted]").count(), 0);
    assert.equal(await page.evaluate(() => window.planted), undefined);
    for (const place of ["article h3", ".lines", ".timeline", ".alike details", ".group > h3", "option"]) {
      const texts = await page.locator(place).allTextContents();
      assert.ok(texts.some((text) => text.includes(MARKUP)), `${place} does not quote the message`);
    }
    const values = await page.locator("body *").evaluateAll((all) => all.flatMap((one) => [...one.attributes].map(({ value }) => value)));
    assert.deepEqual(values.filter((value) => /planted|site-\d|\.yaml/.test(value)), [], "input stands in an attribute");
  });
}

pageTest("in the viewer's frame, links stay in the report and search works", { report: "viewer" }, async (frame) => {
  for (const name of FAILED) {
    await causeLink(frame, name).click();
    assert.match(await targetText(frame), new RegExp(`${name}\\b`));
  }
  await frame.getByRole("link", { name: "Coverage" }).click();
  assert.equal(await frame.locator(":target").getAttribute("id"), "coverage");
  await frame.getByLabel("Search").fill("failed");
  assert.deepEqual(new Set(await listed(frame)), new Set(FAILED));
});

pageTest("in the viewer's frame, the page's policy holds", { report: "viewer" }, async (frame) => {
  const violated = frame.evaluate(() => new Promise((resolve) => {
    addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    setTimeout(resolve, 5000);
    document.head.append(Object.assign(document.createElement("base"), { href: "about:blank" }));
  }));
  assert.equal(await violated, "base-uri");
});

for (const report of ["fleet", "mustGather", "oneHost", "lostNode"]) {
  pageTest(`${report}: every link within the page has one target`, { report }, async (page) => {
    const links = await page.locator("a[href^='#']").evaluateAll((all) => all.map((link) => link.hash.slice(1)));
    const ids = await page.locator("[id]").evaluateAll((all) => all.map((element) => element.id));
    assert.ok(links.length > 0);
    assert.deepEqual(links.filter((link) => ids.filter((id) => id === link).length !== 1), []);
  });

  pageTest(`${report}: fits a phone's width`, { report, viewport: { width: 390, height: 800 } }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  });
}

pageTest("the colours follow the reader's light or dark setting", {}, async (page) => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [text, background] = await page.evaluate(() => {
      const { color, backgroundColor } = getComputedStyle(document.body);
      return [color, backgroundColor].map((rgb) => Number(rgb.match(/\d+/g)[1]));
    });
    assert.ok(colorScheme === "light" ? background - text > 128 : text - background > 128, colorScheme);
  }
});

const doubleApply = (page) => page.locator("article[id^=bmh-double-apply]");

pageTest("a long timeline keeps every cited row, says what it left out, and gives values", { report: "busyHost" }, async (page) => {
  const timeline = doubleApply(page).locator(".timeline");
  assert.match((await timeline.locator(".cited").allInnerTexts()).join("\n"), /applied by SiteConfig.*powered on.*applied again by SiteConfig/s);
  assert.match(await timeline.locator(".cut").first().innerText(), /^\d+ entries are left out/);
  assert.match(await timeline.innerText(), /Completed=False/);
});

pageTest("at 3,500 sites each broken one has its own evidence and command, within 5 MB", { report: "scale" }, async (page) => {
  assert.ok(statSync(fileURLToPath(reports.scale)).size < 5_000_000);
  const broken = namesOf(MANY_SITES.filter((site) => site.failed));
  await page.getByLabel("State").selectOption("in trouble");
  assert.deepEqual(new Set(await listed(page)), new Set(broken));
  const targets = await page.locator("#clusters tbody a").evaluateAll((links) => links.map((link) => {
    const target = document.getElementById(link.hash.slice(1));
    const texts = (selector) => [...target.querySelectorAll(selector)].map((one) => one.textContent).join("\n");
    return { name: link.closest("tr").cells[0].textContent, commands: texts(".command"), places: texts("figcaption") };
  }));
  assert.equal(targets.length, broken.length);
  for (const { name, commands, places } of targets) {
    assert.ok(commands.includes(`imageclusterinstall ${name} -n ${name} `) && places.includes(`/${name}.yaml`), name);
  }
  await causeLink(page, broken.at(-1)).click();
  assert.match(await targetText(page), new RegExp(`oc annotate imageclusterinstall ${broken.at(-1)} `));
});

pageTest("the summary gives each cause a sentence and its cluster", { report: "mustGather" }, async (page) => {
  const rows = await page.locator("#summary tbody tr").allInnerTexts();
  assert.match(rows[0], /A host failed to install: .*unknown authority\s+aspen$/);
  assert.deepEqual(rows.filter((row) => /[0-9a-f]{8}-[0-9a-f]{4}|bmh-double-apply/.test(row)), []);
});

pageTest("a log's line stands among its neighbours, and a graph has a legend", { report: "mustGather" }, async (page) => {
  const lines = doubleApply(page).locator(".lines").first();
  assert.ok((await lines.locator("> mark").count()) === 1 && (await lines.locator("> span").count()) >= 2);
  const tree = doubleApply(page).locator(".tree");
  const legend = await tree.locator(".legend").innerText();
  const marks = (await tree.locator("li > .node").allInnerTexts()).map((text) => text[0]);
  assert.ok(marks.length > 1 && marks.every((mark) => legend.includes(`${mark} `)), legend);
});

pageTest("the keyboard reaches a button that copies a command", { report: "oneHost", permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  const command = page.locator(".command").first();
  await tabTo(page, command.getByRole("button"));
  await page.keyboard.press("Enter");
  await command.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await command.locator("code").innerText());
});

/** The text of what reaches past the right edge of the page. */
function cutOff(page) {
  return page.locator(".timeline td, .node, .command, .lines").evaluateAll((all) => all
    .filter((one) => one.getBoundingClientRect().right > document.documentElement.clientWidth || one.scrollWidth > one.clientWidth + 1)
    .map((one) => one.textContent));
}

for (const width of [390, 1920]) {
  pageTest(`every source and entry of a timeline is in view at ${width} px`, { report: "busyHost", viewport: { width, height: 900 } }, async (page) => {
    assert.ok((await doubleApply(page).locator(".lane:visible").allInnerTexts()).includes("siteconfig"));
    assert.deepEqual(await cutOff(page), []);
  });
}

pageTest("print cuts nothing and opens what is folded, even with no script", { report: "busyHost", javaScriptEnabled: false, viewport: { width: 700, height: 990 } }, async (page) => {
  const folded = page.locator(".effects details .lines").first();
  assert.equal(await folded.evaluate((one) => one.checkVisibility()), false);
  await page.emulateMedia({ media: "print" });
  assert.equal(await folded.evaluate((one) => one.checkVisibility()), true);
  assert.deepEqual(await cutOff(page), []);
});

pageTest("clusters are filtered by state and by cause", { report: "mustGather" }, async (page) => {
  await page.getByLabel("State").selectOption("in trouble");
  assert.deepEqual(new Set(await listed(page)), new Set(["aspen", "cedar", "dogwood", "site-2"]));
  await page.getByLabel("State").selectOption("stuck");
  assert.deepEqual(await listed(page), ["aspen", "site-2"]);
  await page.getByLabel("State").selectOption("any");
  await page.getByLabel("Cause").selectOption({ index: 1 });
  assert.deepEqual(await listed(page), ["aspen"]);
  await page.getByLabel("Search").fill("failed");
  assert.deepEqual(await listed(page), []);
});

pageTest("two clusters of one name each link to their own finding", { report: "namesakes" }, async (page) => {
  for (const name of ["east/edge", "west/edge"]) {
    await causeLink(page, name).click();
    assert.match(await targetText(page), new RegExp(`ImageClusterInstall ${name} `));
  }
});

pageTest("what `and more` stands for can be opened", { report: "lostNode" }, async (page) => {
  for (const summary of await page.locator(".more > summary, .related > summary").all()) await summary.click();
  const text = await page.locator("#findings").innerText();
  for (let index = 0; index < 20; index++) assert.match(text, new RegExp(`op-${index}\\b`));
});

pageTest("the funnel has steps, and the states stand apart", {}, async (page) => {
  const labels = (title) => page.locator(`.charts > div:has(h3:text-is("${title}")) th`).allInnerTexts();
  assert.deepEqual(await labels("Funnel"), ["applied", "initialised", "booted", "completed"]);
  assert.deepEqual(await labels("Not done"), ["not started", "installing", "failed"]);
});

pageTest("under Jenkins' policy, with no style and no script, lines, trees and bars keep their shape", { report: "jenkins" }, async (page) => {
  assert.equal(await page.evaluate(() => getComputedStyle(document.querySelector("nav")).position), "static");
  const edges = (locator, side) => locator.evaluateAll((all, side) => new Set(all.map((one) => one.getClientRects()[0][side])).size, side);
  const lines = doubleApply(page).locator(".lines").first().locator("> *");
  assert.equal(await edges(lines, "top"), await lines.count());
  assert.ok((await edges(doubleApply(page).locator(".tree li > .node"), "left")) > 1);
  assert.ok((await page.locator("progress:visible").count()) > 3);
  assert.equal(await page.locator("svg, input:visible, select:visible, button").count(), 0);
});
