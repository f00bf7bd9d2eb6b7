// Keys, saves, the address and the clipboard.
"use strict";

const assert = require("node:assert/strict");
const {
    DESKTOP, SMALL, awaitStored, letPass, photograph, reach, settleOn, solveByKeys, storedText, withWebGL,
} = require("./steps.js");

const awaitAddress = (page, end) => page.waitForFunction((end) => location.href.endsWith(end), end);

// Opens "my cards as C", and presses its Copy.
async function copyCardsAsC(page) {
    await settleOn(page, 1);
    await page.keyboard.press("c");
    await letPass(page, 1);
    await page.keyboard.press("c");
}

module.exports = {
    async "keys solve a level, and a later visit finds the progress"(visitor) {
        const page = await visitor.open(withWebGL(DESKTOP), "?level=1");
        await settleOn(page, 1);
        const time = await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
        console.log(`The first frame came after ${Math.round(time)} ms.`);
        await photograph(page, "desktop");
        await solveByKeys(page, 1);
        await page.keyboard.press("Space");
        await reach(page, "Level 2 - idle");
        await awaitAddress(page, "/?level=2");
        await page.goto(visitor.address);
        await reach(page, "Level 2 - idle");
        assert.match(await storedText(page), /^best 1/m);
    },

    async "the address follows the lesson"(visitor) {
        const page = await visitor.open(SMALL, "?lesson=2");
        await reach(page, "Lesson 2 -");
        await letPass(page, 1);
        await page.keyboard.press("ArrowRight");
        await awaitAddress(page, "/?lesson=3");
        await page.reload();
        await reach(page, "Lesson 3 -");
        await letPass(page, 1);
        await page.keyboard.press("Escape");
        await awaitAddress(page, "/?level=1");
    },

    async "two tabs keep each other's progress"(visitor) {
        const second = await visitor.open(SMALL, "?level=2");
        await reach(second, "Level 2 - idle");
        const first = await visitor.open(SMALL, "?level=1");
        await solveByKeys(first, 1);
        await awaitStored(first, /^best 1/m);
        await first.close();
        await settleOn(second, 2);
        await second.keyboard.press("d");
        await awaitStored(second, /^cards 2 /m);
        assert.match(await storedText(second), /^best 1/m);
    },

    async "a link opens its cards, when it is loaded and when it is followed in the same tab"(visitor) {
        const link = "#lanebots1.MgpSIFIgRCBEIFIgUiBSIFIgVQoKCgoK.1ee37e2e"; // a solution of level 2
        const page = await visitor.open(SMALL, link);
        await reach(page, "Around the Block - idle");
        await awaitAddress(page, link);
        await page.goto(`${visitor.address}?level=1`);
        await settleOn(page, 1);
        await page.evaluate((link) => (location.hash = link), link);
        await reach(page, "Around the Block - idle");
        await letPass(page, 1);
        await page.keyboard.press("Space");
        await reach(page, "Around the Block - solved");
        assert.doesNotMatch(await storedText(page), /^best 2/m);
    },

    async "the clipboard is written within the key's handler, and holds the program"(visitor) {
        const page = await visitor.open(SMALL);
        await page.evaluate(() => {
            const write = navigator.clipboard.writeText.bind(navigator.clipboard);
            navigator.clipboard.writeText = async (text) => {
                const handling = window.event?.type;
                await write(text);
                window.wroteIn = handling ?? "no handler";
            };
            document.addEventListener("paste", (event) => {
                window.got = event.clipboardData.getData("text");
                event.stopPropagation(); // or the game would take it for a link
            });
        });
        await copyCardsAsC(page);
        await page.waitForFunction(() => window.wroteIn);
        assert.equal(await page.evaluate(() => wroteIn), "keydown");
        await page.keyboard.press("Control+v");
        await page.waitForFunction(() => window.got);
        assert.match(await page.evaluate(() => got), /#include .actionlist\.h.[^]*int main/);
        assert.equal(await page.locator("dialog").isVisible(), false);
    },

    async "the inspector makes the menu slow and bouncy, and copies the line"(visitor) {
        const page = await visitor.open(DESKTOP);
        await page.evaluate(() => {
            navigator.clipboard.writeText = async (text) => (window.copied = text);
        });
        const play = async (step, seconds = 0.2) => {
            await step;
            await letPass(page, seconds);
        };
        await settleOn(page, 1);
        await play(page.keyboard.press("Tab"), 1);
        await play(page.mouse.move(60, 30), 0.5); // Run
        await play(page.mouse.click(1210, 66)); // Tuning
        for (let i = 0; i < 8; i++) {
            await play(page.keyboard.press("ArrowRight"));
        }
        await play(page.mouse.click(1144, 304)); // bounce
        await play(page.mouse.click(1234, 104)); // Copy C
        // tests/inspector/test_in_lanebots.c compiles this line, and compares its motion.
        assert.equal((await page.evaluate(() => window.copied)).trim(),
            "act slide = act_ease(act_tween_to(world, &button->offset.x, 0, 0.89), ACT_EASE_OUT_BOUNCE);");
        await play(page.keyboard.press("Space"), 1);
        await play(page.keyboard.press("Space"), 0.5);
        await photograph(page, "tuning");
        await reach(page, "Level 1 - idle");
    },

    async "if the clipboard is refused, the page shows the text"(visitor) {
        const page = await visitor.open(DESKTOP);
        await page.evaluate(() => {
            navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
        });
        await copyCardsAsC(page);
        await page.locator("dialog").waitFor();
        const selected = await page.locator("textarea").evaluate((area) =>
            area.value.slice(area.selectionStart, area.selectionEnd));
        assert.match(selected, /#include .actionlist\.h.[^]*int main/);
        await letPass(page, 0.2);
        await photograph(page, "clipboard-refused");
        await page.keyboard.press("Escape");
        await page.locator("dialog").waitFor({ state: "hidden" });
    },
};
