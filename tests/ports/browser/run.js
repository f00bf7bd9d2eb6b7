// Serves the site and runs the tests beside this file, in Chromium and in Firefox. An argument runs
// only those whose names match it, such as "firefox" or "clipboard|tabs".
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium, firefox } = require("playwright-core");
const { ROOT } = require("./steps.js");

const SUB_PATH = "/some/sub%20path/";
// Milliseconds. A slow machine only makes the game slow.
const PATIENCE = Number(process.env.PATIENCE ?? 180000);

const ANY_BROWSER = require("./any_browser.js");
const BROWSERS = {
    // Only Chromium lets a test play a finger, or stand in for the network.
    chromium: {
        launch: () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-quic"] }),
        tests: { ...ANY_BROWSER, ...require("./devices.js"), ...require("./mishaps.js") },
    },
    firefox: {
        launch: () => firefox.launch({ executablePath: process.env.FIREFOX, channel: "moz-firefox" }),
        tests: ANY_BROWSER,
    },
};

// The plainest of servers: it knows the type of no file but the page and its icon.
function serve(request, response) {
    const name = new URL(request.url, "http://localhost").pathname.replace(SUB_PATH, "") || "index.html";
    if (name === "/favicon.ico") { // asked for when a test opens the icon, to be out of the game
        return response.writeHead(204).end();
    }
    const type = { ".html": "text/html", ".svg": "image/svg+xml" }[path.extname(name)];
    fs.readFile(path.join(ROOT, "build-web/site", name), (error, bytes) => {
        response.writeHead(error ? 404 : 200, type ? { "Content-Type": type } : {});
        response.end(bytes);
    });
}

function refuseWebGL() {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === "2d" ? getContext.call(this, kind) : null;
    };
}

class Visitor {
    errors = [];
    warnings = [];

    constructor(browser, address) {
        this.browser = browser;
        this.address = address;
    }

    // `prepare` is given the page before it loads. Pages after the first share its storage.
    async open({ hasWebGL, ...device }, query = "", prepare = () => {}) {
        this.context ??= await this.browser.newContext(device);
        const page = await this.context.newPage();
        page.setDefaultTimeout(PATIENCE);
        page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
        page.on("console", (line) => line.type() === "warning" && this.warnings.push(line.text()));
        page.on("pageerror", (error) => this.errors.push(error.message));
        if (!hasWebGL) {
            await page.addInitScript(refuseWebGL);
        }
        await prepare(page);
        await page.goto(this.address + query);
        return page;
    }
}

async function run(name, test, visitor) {
    const started = Date.now();
    try {
        await test(visitor);
        assert.deepEqual(visitor.errors, []);
        console.log(`ok      ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
    } catch (error) {
        console.log(`FAILED  ${name}\n${error.stack}\n${[...visitor.errors, ...visitor.warnings].join("\n")}`);
        process.exitCode = 1;
    }
    await visitor.context?.close();
}

async function main() {
    const server = http.createServer(serve);
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    let count = 0;
    for (const [kind, { launch, tests }] of Object.entries(BROWSERS)) {
        let browser;
        for (const [name, test] of Object.entries(tests)) {
            if (new RegExp(process.argv[2] ?? "").test(`${kind}: ${name}`)) {
                browser ??= await launch();
                await run(`${kind}: ${name}`, test, new Visitor(browser, address));
                count++;
            }
        }
        await browser?.close();
    }
    server.close();
    assert.notEqual(count, 0, "no test has such a name");
}

main();
