// What the tests do to a page. The document's title tells the level and the state.
"use strict";

const { execFileSync } = require("node:child_process");
const path = require("node:path");

const ROOT = path.join(__dirname, "../../..");
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SMALL = { viewport: { width: 640, height: 360 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// With no GPU, WebGL takes several times as long as SDL's own drawing. So a test goes without it,
// unless it is about the picture.
const withWebGL = (device) => ({ ...device, hasWebGL: true });

// Where the game puts things on such a device: see ../places.c.
function placesOn({ viewport, hasTouch }) {
    const words = [viewport.width, viewport.height, hasTouch ? "finger" : "mouse"].map(String);
    const printed = execFileSync(process.env.PLACES, words, { encoding: "utf8" });
    return JSON.parse(printed.replace(/^\d.*/gm, "")); // the game prints its states too
}

const reach = (page, words) =>
    page.waitForFunction((start) => document.title.startsWith(start), `Lanebots - ${words}`);

// Lets the game's own time pass, which on a slow machine is at most a tenth of a second a frame.
const letPass = (page, seconds) => page.evaluate(async (left) => {
    for (let before = performance.now(); left > 0;) {
        await new Promise(requestAnimationFrame);
        const step = (performance.now() - before) / 1000;
        before = performance.now();
        left -= step > 0.25 ? 1 / 60 : Math.min(step, 0.1);
    }
}, seconds);

const photograph = (page, name) =>
    page.screenshot({ path: path.join(ROOT, `build-web/screenshots/${page.context().browser().browserType().name()}-${name}.png`) });

const storedText = (page) => page.evaluate(() => Object.values(localStorage).join());

const awaitStored = (page, pattern) =>
    page.waitForFunction((wanted) => wanted.test(Object.values(localStorage).join()), pattern);

// Replaces a part of the save, as it is stored.
const editSave = (page, from, to) => page.evaluate(([from, to]) => {
    for (const [key, text] of Object.entries(localStorage)) {
        localStorage.setItem(key, text.replace(from, to));
    }
}, [from, to]);

// Waits until the game is idle there, and its controls have come in.
async function settleOn(page, level) {
    await reach(page, `Level ${level} - idle`);
    await letPass(page, 1);
}

async function solveByKeys(page, level) {
    await settleOn(page, level);
    await page.keyboard.press("Space");
    await reach(page, `Level ${level} - active`);
    await letPass(page, 0.6);
    await page.keyboard.press("s");
    await reach(page, `Level ${level} - solved`);
    await letPass(page, 1);
}

module.exports = {
    ROOT, DESKTOP, SMALL, PHONE,
    awaitStored, editSave, letPass, photograph, placesOn, reach, settleOn, solveByKeys, storedText,
    withWebGL,
};
