/* What the tests of the rules share. They run in the project's root folder. */
#ifndef TESTS_RULES_SUPPORT_H
#define TESTS_RULES_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "example/run.h"
#include "game/rules/save.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

void assert_contains(const char *text, const char *part);
void assert_lane(const struct plan *plan, int lane, const char *cards);
void assert_place(struct place place, int x, int y);
void assert_same_outcome(const struct outcome *a, const struct outcome *b);

/* A level that offers everything, from the rows of its map and any fields after them. */
struct level level_of(const char *map);
struct level shipped_level(int number);
int solved_count(const struct save *save);

/* Lanes are divided by "/", as in "R R / W L". The routine follows "=", as in "routine x2 = R U".
 */
struct plan plan_of(const char *lanes);

/* A room for level_of, cards for plan_of, and what the player is told of them. */
struct example {
    const char *map;
    const char *cards;
    int beats;
    const char *headline;
    const char *detail; /* a part of it */
};

void assert_examples(const struct example examples[], size_t count);

/* Whether any plan within the level's budget solves it in that many beats, by trying them all.
   `must_block` has a bit for each kind of card that may not be unblocked. */
bool can_be_solved(const struct level *level, int beats, unsigned must_block);

/* A world in which any mistake fails the test. */
act_world *strict_world(void);

enum {
    SKIP = 0
};

/* Plays a plan to its end, a frame at a time or, if `fps` is SKIP, with act_skip. */
struct outcome play_at(const struct level *level, int shift, const struct plan *plan, int fps,
                       double speed);
void assert_same_at_any_pace(const struct level *level, const struct plan *plan);

/* cmocka set-up and tear-down: the state is the path of a new, empty folder. */
int make_scratch(void **state);
int remove_scratch(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, make_scratch, remove_scratch)

struct path path_in(const char *folder, const char *name);
void write_text(const char *folder, const char *name, const char *text);
void assert_file(const char *folder, const char *name, const char *text);
int count_files(const char *folder);

#endif
