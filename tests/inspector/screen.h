/* A host that keeps the words which the inspector draws, so that a test reads and clicks them as a
 * user does. Its files are in memory. */
#ifndef TESTS_SCREEN_H
#define TESTS_SCREEN_H

#include "actionlist_inspector.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

struct screen {
    act_world *world;
    act_inspector *inspector;
    act_rect panel;
    void (*draw_game)(struct screen *screen);
    void *game;

    struct word {
        char text[208];
        act_point at;
    } words[4096];
    int word_count;
    char all[65536]; /* the words, with a space after each */

    char clipboard[8192], warning[512], mistake[256];
    const char *source;                     /* stands in for every source file, unless it is NULL */
    char file[ACT_TUNINGS_MAX_BYTES + 100]; /* "tunings.txt" */
    bool is_disk_full;
};

/* These are cmocka's setup and teardown. */
int screen_open(void **state);
int screen_close(void **state);

/* Frames of 1/60 s, and then a picture. */
void play(struct screen *screen, double seconds);
void look(struct screen *screen);

bool press(struct screen *screen, act_inspector_key key);
/* Each returns whether the inspector took it. */
bool click_at(struct screen *screen, float x, float y);
bool tap_at(struct screen *screen, float x, float y);
void point_at(struct screen *screen, float x, float y);
void drag(struct screen *screen, act_point from, act_point to);

/* Where the first words that begin so were drawn. */
act_point place_of(const struct screen *screen, const char *words);
void click(struct screen *screen, const char *words);

bool shows(const struct screen *screen, const char *words);
#define assert_shows(screen, words)                                 \
    do {                                                            \
        if (!shows(screen, words)) {                                \
            fail_msg("\"%s\" is not in: %s", words, (screen)->all); \
        }                                                           \
    } while (0)

#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, screen_open, screen_close)

#endif
