// Clicks and keys through the page of the 6×6 example, and of a board with no route.
// usage: node page.mjs CHROMIUM SOLVABLE.html WALLED.html

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [executablePath, solvable, walled] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath });
const faults = [];

async function open(file, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || faults.push(`requested ${request.url()}`));
  await page.clock.install();
  await page.goto(url);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

const queue = async (page) => (await page.locator("#queue li").allTextContents()).join(" ");
const current = (page) => page.locator('.cell[data-state="current"]').getAttribute("data-square");
const step = async (page) => Number(await page.inputValue("#scrub"));
const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

try {
  const page = await open(solvable);
  assert.match(await page.textContent("header"), /<b>&'판\.txt/, "a file's name stays text");
  assert.equal(await queue(page), "1");

  await page.click("#forward");
  assert.equal(await queue(page), "15 3 4 5 6 7");
  assert.equal(await current(page), "1");
  assert.match(await page.textContent("#sentence"), /lands on 2, whose ladder leads to 15/);
  assert.equal(await page.textContent('[data-rolls-to="15"]'), "1");

  await page.keyboard.press("ArrowRight");
  assert.equal(await current(page), "15");
  assert.equal(await page.textContent('[data-rolls-to="13"]'), "2");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.locator("#landings small").allTextContents(), ["seen", "seen", "seen", "seen", "new", "new"]);
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await queue(page), "15 3 4 5 6 7");
  assert.equal(await page.locator('[data-rolls-to="13"]').count(), 0, "stepping back forgets");

  await page.click("#next-level");
  await page.keyboard.press("ArrowDown");
  assert.equal(await current(page), "16");
  await page.keyboard.press("KeyM");
  assert.equal(await current(page), "21", "the priority method takes the furthest of level 2");
  await page.keyboard.press("ArrowUp");
  await page.click("#previous-level");
  assert.equal(await queue(page), "15 7 6 5 4 3");
  await page.check('input[value="queue"]');
  assert.equal(await queue(page), "15 3 4 5 6 7");

  await page.locator("#scrub").fill("9");
  assert.equal(await current(page), "13");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(page), 10, "a key on the slider moves one step, not two");

  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  assert.equal(await step(page), 3);
  await page.click("#play");
  await page.clock.runFor(5000);
  assert.equal(await step(page), 3, "paused");
  assert.equal(await page.locator(".route:visible").count(), 0);
  await page.click("#play");
  await page.clock.runFor(60_000);
  assert.equal(await page.textContent("#play"), "Play");
  assert.equal(await page.locator(".route:visible .badge").count(), 4);
  assert.match(await page.locator("#route li").nth(1).textContent(), /ride the snake down to 13/);

  await page.hover('.cell[data-square="17"]');
  assert.equal(await page.innerText("#tooltip"), "17 · board[3][4]");

  const light = await background(page);
  await page.click("#theme");
  const phone = await open(walled, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  assert.notEqual(await background(page), light);
  assert.equal(await background(phone), await background(page));

  await phone.keyboard.press("End");
  assert.match(await phone.textContent("#sentence"), /-1/);
  assert.match(await phone.innerText("#remarks"), /wall of jumps on 22 to 27/);
  assert.ok(await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "no sideways scroll");
  const play = await phone.locator("#play").boundingBox();
  assert.ok(play.y + play.height <= 700 && play.height >= 44, "the controls are in reach");

  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
