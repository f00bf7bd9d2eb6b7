/* actionlist-inspector: shows what a world's actions are doing and why, what they have just done,
 * and lets you tune their timing while the game runs. zlib licence.
 *
 * To add it to a game, see the top of actionlist_inspector_sdl.h or actionlist_inspector_imgui.h.
 * For any other engine, fill in an act_inspector_host and pass on your input. Define
 * ACT_RECORD_SOURCE wherever you build actions: their lines and tuning depend on it.
 *
 * Every function accepts a NULL inspector, and then does nothing. */
#ifndef ACTIONLIST_INSPECTOR_H
#define ACTIONLIST_INSPECTOR_H

#include "actionlist.h"

#include <errno.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

typedef struct act_inspector act_inspector;

/* ---- What it needs of an engine ------------------------------------------------------------- */

typedef struct act_rect {
    float x, y, width, height;
} act_rect;

/* All are about 13 units high, and may be one font. That for code must be of fixed width. */
typedef enum act_font {
    ACT_FONT_PLAIN,
    ACT_FONT_BOLD,
    ACT_FONT_CODE
} act_font;

typedef struct act_inspector_host {
    void *user;

    /* Needed by act_inspector_draw. Colours are 0xRRGGBBAA. You may ignore `radius`. A line is 2
     * units thick. Text is UTF-8, and `at` is the middle of its left end. NULL ends the clip.
     * While the panel is open, input calls `measure` too. */
    void (*rect)(void *user, act_rect rect, float radius, uint32_t color);
    void (*line)(void *user, act_point from, act_point to, uint32_t color);
    void (*text)(void *user, const char *text, act_point at, act_font font, uint32_t color);
    float (*measure)(void *user, const char *text, act_font font);
    void (*clip)(void *user, const act_rect *rect_or_null);

    /* The rest is optional. `load` reads up to `size` bytes of a source file or of the tunings, and
     * returns how many: 0 if there is no such file, or -1 if it cannot be read. */
    long (*load)(void *user, const char *path, char *buffer, size_t size);
    bool (*save)(void *user, const char *path, const char *text);
    void (*copy)(void *user, const char *text); /* to the clipboard */
    void (*warn)(void *user, const char *text); /* of trouble with the tunings file */
    void (*release)(void *user);                /* as the inspector is destroyed */
    const char *keys, *note; /* for the panel's foot and head; they are read at each draw */
} act_inspector_host;

/* ---- Life ----------------------------------------------------------------------------------- */

/* It starts closed, and recording. The host is copied; with none, it can still record and apply
 * tunings. NULL if there is no memory. It and the world may be destroyed in either order. */
act_inspector *act_inspector_create(act_world *world, const act_inspector_host *host_or_null);
void act_inspector_destroy(act_inspector *inspector);
void *act_inspector_user(const act_inspector *inspector); /* the host's */

/* Shows another world too, until that is destroyed. It is never tuned. False if there are 4. */
bool act_inspector_add_world(act_inspector *inspector, act_world *world, const char *name);

/* Call it before each update, and use what it returns, which is 0 while paused:
 *
 *     act_update(world, act_inspector_time(inspector, dt)); */
double act_inspector_time(act_inspector *inspector, double dt);
bool act_inspector_is_paused(const act_inspector *inspector);

/* ---- The panel ------------------------------------------------------------------------------ */

bool act_inspector_is_open(const act_inspector *inspector);

/* A good place for it, at one edge of a screen of this size. */
act_rect act_inspector_dock(act_inspector *inspector, float width, float height);

/* Call it after drawing the game, and only while you want it seen. It needs 340 by 320 units. */
void act_inspector_draw(act_inspector *inspector, act_rect panel);

/* X-ray: as you draw, say what each rectangle shows. Pointing there then lists the actions that
 * point into the object, or that are inside the action. A later mark lies on top; one straight
 * after another with the same rectangle joins it. The object is never read. */
void act_inspector_mark(act_inspector *inspector, act_rect rect, const char *name,
                        const void *object, size_t size);
void act_inspector_mark_action(act_inspector *inspector, act_rect rect, const char *name,
                               act action);

/* ---- Input: each returns true if the inspector took it, and your game should not ------------ */

/* clang-format off */
typedef enum act_inspector_key {
    /* It has these from when it is opened or clicked, until the game is clicked. */
    ACT_PRESS_UP, ACT_PRESS_DOWN, ACT_PRESS_LEFT, ACT_PRESS_RIGHT, ACT_PRESS_PAGE_UP,
    ACT_PRESS_PAGE_DOWN, ACT_PRESS_HOME, ACT_PRESS_END,
    /* It takes these only on a control. */
    ACT_PRESS_ENTER, ACT_PRESS_ESCAPE, ACT_PRESS_BACKSPACE,
    /* Give these keys that your game does not use. All but the last have a button too. */
    ACT_PRESS_SLOW, ACT_PRESS_PAUSE, ACT_PRESS_STEP, ACT_PRESS_MOVE, ACT_PRESS_NEXT_MARK,
    ACT_PRESS_TOGGLE
} act_inspector_key;
typedef enum act_pointer {
    ACT_POINTER_MOVE, ACT_POINTER_DOWN, ACT_POINTER_TOUCH /* a finger's DOWN */, ACT_POINTER_UP
} act_pointer;
/* clang-format on */

bool act_inspector_press(act_inspector *inspector, act_inspector_key key);
bool act_inspector_type(act_inspector *inspector, const char *text); /* only into the filter */
bool act_inspector_point(act_inspector *inspector, act_pointer what, act_point at);
bool act_inspector_scroll(act_inspector *inspector, float notches_up);

/* ---- The recording -------------------------------------------------------------------------- */

/* Closed, not recording and with no tunings, the inspector costs nothing. */
void act_inspector_record(act_inspector *inspector, bool is_on);

/* Writes it as Chrome trace JSON, for ui.perfetto.dev. As with snprintf, the text is cut to fit and
 * the full length is returned. */
size_t act_inspector_write_trace(const act_inspector *inspector, char *buffer, size_t size);

/* ---- Tunings: docs/inspector.md gives their text -------------------------------------------- */

#define ACT_TUNINGS_MAX_BYTES 65536

/* Keeps the tunings in a file, through the host: it is loaded now and whenever it changes, and
 * what is tuned in the panel is saved in it. It need not exist. Returns as the next does. */
const char *act_inspector_keep_tunings(act_inspector *inspector, const char *path);

/* Replaces the tunings that came from the last text. Returns NULL; or changes nothing and returns
 * "NAME:LINE: cause", which is good until the next call into the inspector. */
const char *act_inspector_read_tunings(act_inspector *inspector, const char *name, const char *text,
                                       size_t size);

/* That text, comments and all, with what has been tuned since. As with snprintf. */
size_t act_inspector_write_tunings(const act_inspector *inspector, char *buffer, size_t size);

/* ---- A `load` and a `save` for hosts that have files. The library opens none by itself. ----- */

static inline long act_inspector_load_file(void *user, const char *path, char *buffer,
                                           size_t size) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno == ENOENT ? 0 : -1;
    }
    size_t length = fread(buffer, 1, size, file);
    bool has_failed = ferror(file) != 0;
    fclose(file);
    return has_failed ? -1 : (long)length;
}

/* It writes a copy first, so that a full disk cannot cost you the old file. */
static inline bool act_inspector_save_file(void *user, const char *path, const char *text) {
    (void)user;
    char copy[4096];
    int length = snprintf(copy, sizeof copy, "%s.new", path);
    FILE *file = length < (int)sizeof copy ? fopen(copy, "wb") : NULL;
    if (!file) {
        return false;
    }
    bool is_written = fputs(text, file) >= 0;
    is_written = fclose(file) == 0 && is_written;
#ifdef _WIN32
    if (is_written) {
        remove(path); /* there, rename replaces nothing */
    }
#endif
    return is_written && rename(copy, path) == 0;
}

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
