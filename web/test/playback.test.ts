import assert from "node:assert/strict";
import { assertInView } from "./support/layout";
import type { Player } from "./support/player";
import { EASY, phone, scenario } from "./support/scenario";

const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const PHONE = phone(390, 720);

const lit = (player: Player) => player.page.locator(".words .now").innerText();
const key = (player: Player) => player.card.locator(".key").innerText();
/** How many digits playback has written over the board. */
const held = (player: Player) => player.page.locator(".sheet [display=inline] rect[rx='6']").count();

scenario(
  "a thumb plays a chain, with the board and the sentence in view",
  async (player) => {
    await player.open(INKALA);
    await player.press("More", "Walk me through it");
    await player.reads("Walkthrough");
    const heading = () => player.card.getByRole("heading").innerText();
    while (!/inference chain/.test(await heading())) await player.press("Next");
    const played = await heading();
    assert.match(await key(player), /matches a number in the words/);
    await player.tap("Play it");
    assert.match(await key(player), /supposed/);
    const counts: number[] = [];
    while ((await player.button("Stop").count()) > 0) {
      await assertInView(player, "#board", ".words .now", "#card .primary");
      counts.push(await held(player));
      await player.tap("Next");
    }
    assert.ok(Math.max(...counts) > 1 && counts.at(-1) === 0, counts.join());
    assert.notEqual(await heading(), played);
  },
  PHONE,
);

scenario("keys play a hint, and its last sentence leads to Apply", async (player) => {
  await player.open(EASY);
  await player.keys("h");
  await player.reads("Where to look");
  assert.equal(await key(player), "where to look");
  await player.press("Tell me more", "Show the step");
  await player.keys("s");
  const first = await lit(player);
  await player.keys("PageDown");
  assert.notEqual(await lit(player), first);
  await player.keys("PageUp");
  assert.equal(await lit(player), first);
  await player.keys("Escape");
  assert.equal(await player.page.locator(".now, .sheet [display=inline]").count(), 0);
  await player.keys("s");
  await player.card.locator("[data-clause]").filter({ hasText: /^Write/ }).click();
  await player.press("Apply");
  await player.card.getByRole("heading").waitFor({ state: "detached" });
});

scenario("the cell in question stays marked on every slide of its answer", async (player) => {
  await player.open(EASY);
  await player.cell("r1c3").click();
  await player.press("Why this cell");
  assert.match(await player.reads("Why r1c3?"), /^What goes in r1c3\?/);
  for (let isLast = false; !isLast; ) {
    assert.match(await key(player), /^r1c3, the cell in question/);
    isLast = await player.button("Next").isDisabled();
    if (!isLast) await player.press("Next");
  }
});

scenario(
  "a lesson's example plays under its board",
  async (player, site) => {
    await player.page.goto(`${site.address}#/learn/xy-chain`);
    await player.tap("Play it");
    await player.press("Next", "Next");
    assert.equal(await held(player), 2);
    assert.equal(await player.page.locator(".caption .now").innerText(), await lit(player));
    await assertInView(player, "figure:has(.now) .picture", ".caption .now");
    await player.keys("ArrowLeft");
    assert.equal(await held(player), 1);
    await player.press("Stop");
    assert.equal(await held(player), 0);
  },
  PHONE,
);
