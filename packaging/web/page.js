// Downloads the game behind a loading bar, starts it, and does for it what only a page can do.
// scripts/build-web puts this file into index.html.
"use strict";

const PATIENCE = 15000; // milliseconds with nothing arriving, before the page says so
const LONGEST_LINK = 40000; // characters; the game refuses a link that is cut to this
const NOT_WHOLE = "Lanebots did not download properly. Check your connection.";
const [COPY_PENDING, COPY_DONE, COPY_REFUSED] = [0, 1, 2]; // as in src/platform/system.h

const element = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);

// ---- Messages ----

let hasStarted = false;
let hasFailed = false;

function showMessage(text, offersToStartAgain) {
    element("message").textContent = text;
    element("again").hidden = !offersToStartAgain;
    element("cover").hidden = false;
}

// The first failure is the cause of any that follow. `detail` is for the console.
function fail(text, detail = text) {
    console.warn(detail);
    if (!hasFailed) {
        hasFailed = true;
        element("bar").hidden = true;
        showMessage(text, true);
    }
}

const crash = (detail) => fail(hasStarted ? "Lanebots has stopped because of a fault." : NOT_WHOLE, detail);

// The game words its failures for a terminal. It alone knows how many levels and lessons there are.
function reportFailure(cause) {
    const [, name, last] = cause.match(/^--(level|lesson) takes .* from 1 to (\d+)/) ?? [];
    if (name) {
        const asked = query.get(name).slice(0, 40);
        element("again").href = "?";
        element("again").textContent = "Play Lanebots";
        fail(`This link asks for ${name} “${asked}”, but the ${name}s go from 1 to ${last}.`, cause);
    } else {
        fail("Lanebots could not start in this browser.", cause);
    }
}

addEventListener("error", (event) => {
    if (event.filename.includes("lanebots.")) { // and not one of the browser's extensions
        crash(event.message);
    }
});

// SDL cannot make its textures and shaders again, but every edit has been saved.
element("canvas").addEventListener("webglcontextlost", () =>
    fail("The browser has stopped drawing the game, as it may when it is short of memory."));

// A link to the page's own address would not load it again if that has a #fragment.
element("again").addEventListener("click", (event) => {
    if (event.target.getAttribute("href") === "") {
        event.preventDefault();
        location.reload();
    }
});

// ---- Frames and gestures ----

let wakeGame = null; // while it waits for a frame
let frameRequest = 0;
let afterLifting = null; // while a finger is down, what waits for it to be lifted

function runFrame() {
    const wake = wakeGame;
    wakeGame = null;
    cancelAnimationFrame(frameRequest);
    if (wake && !hasFailed) {
        wake();
    }
}

// Safari allows copying and full screen only within the handler of a gesture. So a press runs the
// game's next frame at once. These listeners come after SDL's, which queue the press.
function answerGesturesAtOnce() {
    addEventListener("keydown", (event) => event.repeat || runFrame());
    addEventListener("mousedown", runFrame);
    addEventListener("touchstart", () => (afterLifting ??= []));
    for (const name of ["touchend", "touchcancel"]) {
        addEventListener(name, () => {
            const waiting = afterLifting ?? [];
            afterLifting = null;
            waiting.forEach((deed) => deed());
            runFrame();
        });
    }
}

// For a finger, the gesture is its lifting.
const inGesture = (deed) => (afterLifting ? afterLifting.push(deed) : deed());

function awaitFrame(wake) {
    if (!hasStarted && !hasFailed) {
        hasStarted = true;
        answerGesturesAtOnce();
        requestAnimationFrame(() => {
            element("cover").hidden = !hasFailed;
            element("canvas").focus();
            performance.mark("first frame");
        });
    }
    wakeGame = wake;
    frameRequest = requestAnimationFrame(runFrame);
}

// ---- What src/platform/systems/web.js calls ----

var page = {
    reportFailure,
    awaitFrame,
    copyOutcome: COPY_DONE,
    pasted: "",
    place: "",

    // The clipboard is there only for a page that came over HTTPS or from localhost.
    copy(text) {
        page.copyOutcome = COPY_PENDING;
        inGesture(async () => {
            try {
                await navigator.clipboard.writeText(text);
                page.copyOutcome = COPY_DONE;
            } catch {
                page.copyOutcome = COPY_REFUSED;
                offerToCopyByHand(text);
            }
        });
        return true;
    },

    setFullScreen(isWanted) {
        if (isWanted && document.fullscreenEnabled) {
            inGesture(() => document.documentElement.requestFullscreen().catch(console.warn));
        } else if (document.fullscreenElement) {
            document.exitFullscreen();
        }
    },

    // Number 0 is a level that came by a link, which the address already holds.
    setAddress(name, number) {
        const place = `?${name}=${number}`;
        if (place !== page.place && number > 0) {
            try {
                history.replaceState(null, "", place);
            } catch (error) {
                console.warn(error); // Safari limits how often
            }
        }
        page.place = place;
    },
};

function offerToCopyByHand(text) {
    element("by-hand-text").value = text;
    element("by-hand").showModal();
    element("by-hand-text").select();
    element("by-hand-text").scrollTop = 0;
}

const paste = (text) => (page.pasted = text.slice(0, LONGEST_LINK));
addEventListener("paste", (event) => paste(event.clipboardData.getData("text")));
addEventListener("hashchange", (event) => paste(new URL(event.newURL).hash));

// ---- Keys, the mouse and sound ----

function isForBrowser(event) {
    if (["Control", "Meta", "Alt", "Shift"].includes(event.key)) {
        return false; // the game needs to know that they are down
    }
    if (event.ctrlKey || event.metaKey) {
        // Undo, redo and copy are the game's. They go by the key's place if its letter is not Latin.
        const isLatin = /^[a-z]$/i.test(event.key);
        const letter = isLatin ? event.key.toUpperCase() : event.code.replace("Key", "");
        return !["Z", "Y", "C"].includes(letter) || (event.shiftKey && letter !== "Z");
    }
    return (event.altKey && event.key !== "Enter") || /^F\d+$/.test(event.key) || (event.shiftKey && event.key === "Tab");
}

// SDL swallows every key that reaches it, so the browser's own must not.
addEventListener("keydown", (event) => {
    if (isForBrowser(event) || !element("cover").hidden || element("by-hand").open) {
        event.stopImmediatePropagation();
    }
}, { capture: true });

addEventListener("wheel", (event) => {
    if (event.ctrlKey) {
        event.stopImmediatePropagation(); // it zooms the page
    }
}, { capture: true });

element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());

// A page may sound only after a gesture, and for a finger the gesture is its lifting.
addEventListener("pointerup", () => Module.SDL2?.audioContext?.resume());

// ---- Starting ----

// ?level=3 is --level=3. What is no number becomes 0, or the game would take it for a file.
function argumentsFromAddress() {
    const names = ["level", "lesson"].filter((name) => query.has(name));
    const numberOf = (name) => query.get(name).match(/^\s*(\d{1,9})\s*$/)?.[1] ?? 0;
    const link = location.hash ? [`--link=${location.hash.slice(0, LONGEST_LINK)}`] : [];
    return [...names.map((name) => `--${name}=${numberOf(name)}`), ...link];
}

// Emscripten's code looks for its settings under this name. src/meson.build lists them.
var Module = { canvas: element("canvas"), arguments: argumentsFromAddress(), onAbort: crash };

let watchdog = 0;

function noteProgress(share) {
    element("loaded").style.width = `${100 * share}%`;
    showMessage("Loading Lanebots", false);
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
        if (!hasStarted && !hasFailed) {
            showMessage("Lanebots has stopped loading. Check your connection.", true);
        }
    }, PATIENCE);
}

// The version in an address keeps a cache from mixing two releases.
const addressOf = (name) => `${name}?${document.body.dataset.version}`;

async function download(name, size) {
    const response = await fetch(addressOf(name));
    const reader = response.body.getReader();
    const chunks = [];
    let loaded = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value);
        loaded += read.value.length;
        noteProgress(Math.min(loaded / size, 1));
    }
    if (loaded !== size) {
        throw new Error(`${name}: status ${response.status}, ${loaded} bytes of ${size}`);
    }
    return new Blob(chunks).arrayBuffer();
}

// It may run and yet not be the game, as when a server sends an empty file.
function runScript(name) {
    return new Promise((resolve, reject) => {
        const script = document.createElement("script");
        const refuse = () => reject(new Error(`${name} did not run`));
        script.src = addressOf(name);
        script.onload = () => (typeof Asyncify === "object" ? resolve() : refuse());
        script.onerror = refuse;
        document.body.append(script);
    });
}

// Without WebGL, SDL draws on the processor, and then only at one pixel to the point.
function adaptToMissingWebGL() {
    if (!document.createElement("canvas").getContext("webgl")) {
        window.devicePixelRatio = 1;
        element("canvas").style.imageRendering = "auto";
    }
}

async function start() {
    noteProgress(0);
    const code = download("lanebots.wasm", Number(document.body.dataset.bytes));
    adaptToMissingWebGL();
    Module.wasmBinary = await code;
    await runScript("lanebots.js");
}

if (location.protocol === "file:") {
    fail("A browser runs Lanebots only from a web server. scripts/play --web starts one.");
} else if (!window.WebAssembly) {
    fail("Lanebots needs WebAssembly, which this browser lacks or has switched off.");
} else {
    start().catch((error) => fail(NOT_WHOLE, error));
}
