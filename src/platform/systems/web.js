// The calls of system.h and system_calls.h that are JavaScript. Emscripten links them in as a
// library. `page` is what packaging/web/page.js offers the game. Emscripten 3.1.6 takes no arrows.
mergeInto(LibraryManager.library, {
    system_can_quit: function () {
        return false;
    },
    system_shows_files: function () {
        return false;
    },
    system_expects_touch: function () {
        return matchMedia("(pointer: coarse)").matches;
    },
    system_report_failure: function (message) {
        page.reportFailure(UTF8ToString(message));
    },

    // Asyncify puts the C stack aside meanwhile, so that main can keep its plain loop.
    system_wait_for_frame__deps: ["$Asyncify"],
    system_wait_for_frame: function () {
        Asyncify.handleSleep(page.awaitFrame);
    },

    // The page goes full screen and the canvas follows it. After SDL's way, it would follow no more.
    system_has_full_screen: function () {
        return Boolean(document.fullscreenEnabled);
    },
    system_is_full_screen: function () {
        return Boolean(document.fullscreenElement);
    },
    system_set_full_screen: function (window, isWanted) {
        page.setFullScreen(isWanted);
    },

    system_set_address: function (name, number) {
        page.setAddress(UTF8ToString(name), number);
    },
    web_get_address: function (text, size) {
        stringToUTF8(location.origin + location.pathname, text, size);
    },

    system_copy_text: function (text) {
        return page.copy(UTF8ToString(text));
    },
    system_copy_outcome: function () {
        return page.copyOutcome;
    },
    clipboard_take_paste: function (input, text, size) {
        var pasted = page.pasted;
        page.pasted = "";
        return pasted !== "" && stringToUTF8(pasted, text, size) > 0;
    },

    system_make_folder__deps: ["$FS"],
    system_make_folder: function (path) {
        FS.mkdir(UTF8ToString(path));
        return true;
    },

    // A file's key is "lanebots:" and its path. Any use of localStorage throws if it is blocked.
    web_store_file__deps: ["$FS"],
    web_store_file: function (path, bytes, size) {
        try {
            localStorage.setItem("lanebots:" + UTF8ToString(path), UTF8ToString(bytes, size));
        } catch (error) {
            return false;
        }
        FS.writeFile(UTF8ToString(path), UTF8ToString(bytes, size));
        return true;
    },

    web_fetch_stored_files__deps: ["$FS", "$PATH"],
    web_fetch_stored_files__postset: "addEventListener('storage', _web_fetch_stored_files);",
    web_fetch_stored_files: function () {
        var stored;
        try {
            stored = Object.entries(localStorage);
        } catch (error) {
            return false;
        }
        stored.forEach(function (entry) {
            if (entry[0].startsWith("lanebots:")) {
                var path = entry[0].slice("lanebots:".length);
                FS.mkdirTree(PATH.dirname(path));
                FS.writeFile(path, entry[1]);
            }
        });
        return true;
    },
});
