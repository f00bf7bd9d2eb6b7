/* Plays random scenes in several ways, which must all give the same signals at the same times and
 * the same bits in every value. A scene that fails is cut down to the deeds that matter, and told.
 *
 *     test_scenes [COUNT [FIRST_SEED]] */
#include "scene.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "../hash.h"

enum {
    DEFAULT_COUNT = 300
};

static const staging usual = {"as usual", .frames_a_second = 20};
static const staging others[] = {
    {"at 1 frame a second", .frames_a_second = 1},
    {"at 6 frames a second", .frames_a_second = 6},
    {"at 144 frames a second", .frames_a_second = 144},
    {"on the heap, moving", .frames_a_second = 20, .on_heap = true, .moves = true},
    {"rolling back", .frames_a_second = 20, .rolls_back = true},
};

/* ---- What is seen ---- */

void tell(const scene *s, const char *format, ...) {
    if (s->aloud) {
        va_list arguments;
        va_start(arguments, format);
        printf("%9.6f  ", act_now(s->world));
        vprintf(format, arguments);
        printf("\n");
        va_end(arguments);
    }
}

void trace(scene *s, const char *what, int number) {
    s->trace = hash_double(hash_text(s->trace, what), act_now(s->world));
    s->trace = hash_bytes(s->trace, &number, sizeof number);
    if (s->aloud && getenv("SCENES_TRACE")) {
        tell(s, "        [%s %d]", what, number);
    }
}

static void observe(act action, act_signal signal, void *user) {
    trace(user, act_inspect(action).type, (int)signal);
    perhaps_move_an_actor(user);
}

static void on_error(const char *message, void *user) {
    printf("seed %" PRIu64 " makes a mistake: %s\n", *(const uint64_t *)user, message);
    exit(EXIT_FAILURE);
}

/* ---- Playing ---- */

static void try_another_future(scene *s, act_snapshot *snapshot, int frame) {
    const scene before = *s;
    act_snapshot_take(snapshot);
    s->aloud = false;
    do_deed(s, frame % DEEDS, s->seed + (uint64_t)frame);
    act_update(s->world, frame % 7 / 10.0);
    act_snapshot_restore(snapshot);
    *s = before;
}

static void set_up(scene *s, uint32_t left_out) {
    for (int i = 0; i < 2; i++) {
        s->lists[i] = act_list(s->world, false);
        act_push(i == 0 ? act_root(s->world) : s->lists[0], s->lists[i], 3);
    }
    bring_on_actors(s);
    draw_widgets(s);
    for (int i = 0; i < DEEDS; i++) {
        if (!(left_out >> i & 1)) {
            act_push(act_root(s->world), deed_in_its_time(s, i), i % 5);
        }
    }
    act_observe(s->world, observe, s);
}

/* Returns a hash of the trace, and of the values at each whole second. */
static uint64_t play(uint64_t seed, uint32_t left_out, const staging *way, bool aloud) {
    scene s = {.seed = hash_bytes(0, &seed, sizeof seed),
               .staging = way,
               .aloud = aloud,
               .moving = seeded_dice(seed)};
    s.world = act_world_create(&(act_config){.on_error = on_error, .user = &seed});
    set_up(&s, left_out);
    act_snapshot *snapshot = act_snapshot_create(s.world);
    uint64_t values = 0;
    for (int frame = 1; frame <= SECONDS * way->frames_a_second; frame++) {
        if (way->rolls_back) {
            try_another_future(&s, snapshot, frame);
        }
        act_update(s.world, 1.0 / way->frames_a_second);
        uint64_t widgets = draw_widgets(&s);
        if (frame % way->frames_a_second == 0) {
            values = values * 31 + hash_actors(&s, false) + widgets;
        }
    }
    act_snapshot_destroy(snapshot);
    s.reactions = MAX_REACTIONS;
    tell(&s, "everything is cancelled");
    act_cancel(s.lists[0]);
    uint64_t seen = (values * 31 + hash_actors(&s, true)) ^ s.trace;
    act_world_destroy(s.world);
    free_actors(&s);
    return seen;
}

/* ---- Comparing ---- */

static void explain(uint64_t seed, const staging *way) {
    uint32_t left_out = 0;
    for (int i = 0; i < 2 * DEEDS; i++) {
        uint32_t fewer = left_out | 1U << i % DEEDS;
        if (play(seed, fewer, &usual, false) != play(seed, fewer, way, false)) {
            left_out = fewer;
        }
    }
    printf("---- %s\n", usual.name);
    play(seed, left_out, &usual, true);
    printf("---- %s\n", way->name);
    play(seed, left_out, way, true);
    printf("It differs %s. To repeat: test_scenes 1 %" PRIu64 "\n", way->name, seed);
}

int main(int argc, char **argv) {
    uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : DEFAULT_COUNT;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    if (count == 0) {
        fprintf(stderr, "usage: %s [COUNT [FIRST_SEED]]\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (uint64_t seed = first; seed - first < count; seed++) {
        uint64_t expected = play(seed, 0, &usual, false);
        for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
            if (play(seed, 0, &others[i], false) != expected) {
                explain(seed, &others[i]);
                return EXIT_FAILURE;
            }
        }
        if (!shortcuts_agree(seed)) {
            printf("A shortcut differs. To repeat: test_scenes 1 %" PRIu64 "\n", seed);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
