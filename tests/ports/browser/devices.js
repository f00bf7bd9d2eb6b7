// Fingers, gamepads, the screen and sound.
"use strict";

const assert = require("node:assert/strict");
const {
    DESKTOP, SMALL, PHONE, awaitStored, editSave, letPass, photograph, placesOn, reach, settleOn,
    withWebGL,
} = require("./steps.js");

const canvasSize = (page) => page.evaluate(() => `${canvas.width}x${canvas.height}`);

const soundIsOn = (page) => page.waitForFunction(() => Module.SDL2.audioContext.state === "running");

const awaitFullScreen = (page, isOn) =>
    page.waitForFunction((isOn) => Boolean(document.fullscreenElement) === isOn, isOn);

// Whether the page kept the browser from acting on the key.
async function isSwallowed(page, key) {
    await page.evaluate(() => {
        window.lastKey = null;
    });
    await page.keyboard.press(key);
    return page.evaluate(() => lastKey.defaultPrevented);
}

async function dragByFinger(page, from, to) {
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, ...touchPoints) => {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        await letPass(page, 0.05);
    };
    await touch("touchStart", from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
        await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await touch("touchEnd");
    await letPass(page, 0.6);
}

async function tap(page, { x, y }) {
    await page.touchscreen.tap(x, y);
    await letPass(page, 1);
}

// The loudest sample that the game gives the browser, as it adds a card on level 2.
async function peakOfAnEdit(page) {
    await settleOn(page, 2);
    await page.mouse.click(1, 1);
    await soundIsOn(page);
    await page.evaluate(() => {
        window.peak = window.buffers = 0;
        Module.SDL2.audio.scriptProcessorNode.addEventListener("audioprocess", ({ outputBuffer }) => {
            peak = outputBuffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), peak);
            buffers++;
        });
    });
    const hear = async () => {
        const until = await page.evaluate(() => buffers + 100); // over a second
        await page.waitForFunction((until) => buffers > until, until);
    };
    await hear(); // whatever was waiting for the gesture
    await page.evaluate(() => (peak = 0));
    await page.keyboard.press("d");
    await hear();
    return page.evaluate(() => peak);
}

module.exports = {
    async "fingers solve a level on a phone, and drag cards"(visitor) {
        const places = placesOn(PHONE);
        const page = await visitor.open(PHONE);
        await settleOn(page, 1);
        await photograph(page, "phone");
        await tap(page, places.run);
        await soundIsOn(page);
        await reach(page, "Level 1 - solved");
        await letPass(page, 1);
        await photograph(page, "phone-solved");
        await tap(page, places.next);
        await settleOn(page, 2);

        // Level 2 starts as R R D.
        await dragByFinger(page, places.lastCard, places.beforeFirstCard);
        await awaitStored(page, /^cards 2 A: D R R$/m);
        await dragByFinger(page, places.firstInPalette, places.beforeFirstCard);
        await awaitStored(page, /^cards 2 A: \S+ D R R$/m);
    },

    async "full screen is asked for as the finger is lifted"(visitor) {
        const places = placesOn(PHONE);
        const page = await visitor.open(PHONE, "", (page) => page.addInitScript(() => {
            Element.prototype.requestFullscreen = async () => (window.askedIn = window.event?.type ?? "no handler");
        }));
        await settleOn(page, 1);
        await tap(page, places.settings);
        await dragByFinger(page, places.fullScreen, places.fullScreen);
        assert.equal(await page.evaluate(() => window.askedIn), "touchend");
    },

    async "a gamepad edits and runs the cards"(visitor) {
        const [A, B, Y, START] = [0, 1, 3, 9];
        const plugIn = (page) => page.addInitScript(() => {
            const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
            window.pad = {
                id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
                axes: [0, 0, 0, 0], buttons,
            };
            navigator.getGamepads = () => [pad];
        });
        const page = await visitor.open(SMALL, "?level=2", plugIn);
        const press = async (...buttons) => {
            for (const [button, pressed] of buttons.flatMap((button) => [[button, true], [button, false]])) {
                await page.evaluate(([button, pressed]) => {
                    pad.buttons[button] = { pressed, value: Number(pressed) };
                    pad.timestamp++;
                }, [button, pressed]);
                await letPass(page, 0.15);
            }
        };
        await settleOn(page, 2);
        await press(Y);
        await awaitStored(page, /^cards 2 A: R R$/m);
        await press(A, A, B);
        await awaitStored(page, /^cards 2 A: R R \S+$/m);
        await press(START);
        await reach(page, "Level 2 - active");
    },

    async "the canvas follows the window, and the browser keeps its shortcuts"(visitor) {
        const listen = (page) => page.addInitScript(() => {
            addEventListener("keydown", (event) => (window.lastKey = event), { capture: true });
        });
        const page = await visitor.open(withWebGL({ ...SMALL, deviceScaleFactor: 1.5 }), "", listen);
        await settleOn(page, 1);
        assert.equal(await canvasSize(page), "960x540");
        await page.setViewportSize({ width: 700, height: 400 });
        await page.waitForFunction(() => canvas.width === 1050 && canvas.height === 600);
        for (const key of ["Control+l", "Control+Equal", "Alt+d", "F6"]) {
            assert.equal(await isSwallowed(page, key), false, key);
        }
        for (const key of ["Control+z", "Space"]) {
            assert.equal(await isSwallowed(page, key), true, key);
        }
        await reach(page, "Level 1 - active");
        assert.equal(await isSwallowed(page, "Tab"), true);
    },

    async "the full screen switch follows the browser"(visitor) {
        const places = placesOn(DESKTOP);
        const page = await visitor.open(DESKTOP);
        const click = async ({ x, y }) => {
            await page.mouse.click(x, y);
            await page.mouse.move(1, 1);
        };
        const lookAtSwitch = async () => {
            await letPass(page, 1.5);
            return page.screenshot({ clip: places.fullScreenRow });
        };
        await settleOn(page, 1);
        await click(places.settings);
        const off = await lookAtSwitch();
        const turnOn = async () => {
            await click(places.fullScreen);
            await awaitFullScreen(page, true);
            assert.ok(!off.equals(await lookAtSwitch()), "the switch did not come on");
        };

        await turnOn();
        await page.evaluate(() => document.exitFullscreen());
        assert.ok(off.equals(await lookAtSwitch()), "the switch stayed on when the browser left");

        await turnOn();
        await page.reload();
        await settleOn(page, 1);
        await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
        await click(places.settings);
        assert.ok(off.equals(await lookAtSwitch()), "the switch stayed on after a reload");
    },

    async "sound is made, and follows the volume"(visitor) {
        const page = await visitor.open(SMALL, "?level=2");
        await settleOn(page, 2);
        await page.keyboard.press("d"); // so that there is a save
        await awaitStored(page, /^volume: /m);
        const peaks = [];
        for (const volume of [100, 50, 0]) {
            await page.goto(`${visitor.address}icon.svg`);
            await editSave(page, /^volume: \d+/m, `volume: ${volume}`);
            await page.goto(`${visitor.address}?level=2`);
            peaks.push(await peakOfAnEdit(page));
        }
        const [full, half, none] = peaks;
        assert.ok(full > 0.1 && Math.abs(half / full - 0.25) < 0.03 && none === 0, peaks.join(", "));
    },
};
