// What a visitor sees when a link, the network, the storage or the graphics fail.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const {
    ROOT, DESKTOP, SMALL, PHONE, awaitStored, editSave, letPass, photograph, reach, settleOn, solveByKeys,
    storedText, withWebGL,
} = require("./steps.js");

const count = (folder, pattern) =>
    fs.readdirSync(path.join(ROOT, folder)).filter((name) => pattern.test(name)).length;

module.exports = {
    async "links open the last level and lesson, and explain any other"(visitor) {
        const levels = count("assets/levels", /\.txt$/);
        const lessons = count("src/lessons", /^\d\d_.*\.c$/);
        const page = await visitor.open(DESKTOP, `?level=${levels}`);
        await settleOn(page, levels);
        await page.keyboard.press("Tab");
        await letPass(page, 1);
        await photograph(page, "inspector");
        await page.goto(`${visitor.address}?lesson=${lessons}`);
        await reach(page, `Lesson ${lessons} -`);
        await letPass(page, 1);
        await photograph(page, "lesson");

        const wrong = [["level", "99", levels], ["level", "<b>a.txt", levels], ["lesson", "abc", lessons]];
        for (const [name, value, last] of wrong) {
            await page.goto(`${visitor.address}?${name}=${value}`);
            await page.getByText(`${name} “${value}”, but the ${name}s go from 1 to ${last}.`).waitFor();
        }
        await photograph(page, "wrong-link");
        await page.getByText("Play Lanebots").click();
        await reach(page, "Level 1 - ");
    },

    async "without WebGL the picture still fills the canvas"(visitor) {
        const page = await visitor.open(PHONE);
        await reach(page, "Level 1 - idle");
        const opacityOfLastPixel = await page.evaluate(() =>
            canvas.getContext("2d").getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data[3]);
        assert.equal(opacityOfLastPixel, 255);
    },

    async "a lost WebGL context is explained, and starting again keeps the cards"(visitor) {
        const page = await visitor.open(withWebGL(SMALL), "?level=2");
        await settleOn(page, 2);
        await page.keyboard.press("d");
        await awaitStored(page, /^cards 2 A: R R D R$/m);
        await page.evaluate(() => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
        await page.getByText("stopped drawing").waitFor();
        await photograph(page, "lost-context");
        await Promise.all([page.waitForEvent("load"), page.getByText("Start again").click()]);
        await settleOn(page, 2);
        await page.keyboard.press("d");
        await awaitStored(page, /^cards 2 A: R R D R R$/m);
    },

    async "blocked storage does not stop play"(visitor) {
        const block = (page) => page.addInitScript(() => {
            Object.defineProperty(window, "localStorage", {
                get() {
                    throw new DOMException("Access is denied", "SecurityError");
                },
            });
        });
        const page = await visitor.open(SMALL, "", block);
        await reach(page, "Level 1 - idle");
        await letPass(page, 0.5);
        await photograph(page, "blocked-storage");
        await solveByKeys(page, 1);
    },

    async "a damaged save is kept, and full storage does not stop play"(visitor) {
        const page = await visitor.open(DESKTOP, "?level=2");
        await settleOn(page, 2);
        await page.keyboard.press("d");
        await awaitStored(page, /^volume/m);
        await page.goto(`${visitor.address}icon.svg`);
        await editSave(page, "volume", "vol#me");
        await page.goto(`${visitor.address}?level=1`);
        await reach(page, "Level 1 - idle");
        await photograph(page, "damaged-save");
        await page.evaluate(() => {
            Storage.prototype.setItem = () => {
                throw new DOMException("", "QuotaExceededError");
            };
        });
        await solveByKeys(page, 1);
        await photograph(page, "full-storage");
        assert.match(await storedText(page), /^vol#me/m);
    },

    async "a download that is missing, cut short or not the game gets a plain message"(visitor) {
        const wasm = fs.readFileSync(path.join(ROOT, "build-web/site/lanebots.wasm"));
        const answers = [
            ["lanebots.wasm", { status: 404 }],
            ["lanebots.wasm", { body: wasm.subarray(0, wasm.length - 1000) }],
            ["lanebots.wasm", { body: Buffer.alloc(wasm.length) }],
            ["lanebots.js", { status: 404 }],
            ["lanebots.js", { body: "" }],
            ["lanebots.js", { contentType: "text/html", body: "<!doctype html><p>Please sign in" }],
        ];
        for (const [name, answer] of answers) {
            const spoil = (page) => page.route(`**/${name}?*`, (route) => route.fulfill(answer));
            const page = await visitor.open(SMALL, "", spoil);
            await page.getByText("did not download properly").waitFor();
            await photograph(page, "failed-download");
            await page.close();
        }
        visitor.errors = []; // the browser's own words on all that
    },

    async "a download that hangs is pointed out, and may yet finish"(visitor) {
        let hold;
        const held = new Promise((resolve) => (hold = resolve));
        const page = await visitor.open(SMALL, "", async (page) => {
            await page.addInitScript(() => {
                const wait = setTimeout;
                window.setTimeout = (deed, time) => wait(deed, Math.min(time, 500));
            });
            await page.route("**/lanebots.wasm?*", hold);
        });
        await page.getByText("has stopped loading").waitFor();
        await (await held).continue();
        await reach(page, "Level 1 - ");
        await page.locator("#cover").waitFor({ state: "hidden" });
    },
};
