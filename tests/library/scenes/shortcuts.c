/* A seek and a skip are shortcuts: each must leave the values that playing a motion would. */
#include "scene.h"

#include <math.h>

typedef enum way {
    WAY_PLAY,
    WAY_SEEK,
    WAY_SKIP
} way;

typedef struct outcome {
    actor actors[ON_STAGE];
} outcome;

static void scrub(scene *s, act timeline, double seconds) {
    for (int i = roll(s, 4); i > 0; i--) {
        act_push(act_root(s->world), act_play_to(timeline, roll(s, 30) / 10.0), 0);
        act_update(s->world, roll(s, 10) / 10.0);
    }
    act_seek(timeline, seconds);
}

static outcome reach(uint64_t seed, way how, double seconds, bool aloud) {
    scene s = {.staging = &(staging){0}, .random = seeded_dice(seed), .reactions = MAX_REACTIONS};
    s.world = act_world_create(NULL);
    s.aloud = aloud;
    bring_on_actors(&s);
    act motion = random_motion(&s, 2, true);
    if (how == WAY_SEEK) {
        scrub(&s, act_timeline(motion), seconds);
    } else {
        act_push(act_root(s.world), motion, 0);
        act_update(s.world, how == WAY_PLAY ? seconds : roll(&s, 10) / 10.0);
    }
    if (how == WAY_SKIP) {
        act_skip(motion);
    }
    outcome reached;
    for (int i = 0; i < ON_STAGE; i++) {
        reached.actors[i] = *s.actors[i];
        show_actor(&s, s.actors[i]);
    }
    act_world_destroy(s.world);
    return reached;
}

/* The fast loop that plays a plain tween works in floats, and the rest in doubles. */
static bool is_near(double a, double b, double rounding) {
    return fabs(a - b) <= rounding + 1e-5 * fabs(a);
}

static bool are_alike(const actor *a, const actor *b) {
    bool alike = is_near(a->whole, b->whole, 1) && is_near(a->precise, b->precise, 1e-3) &&
                 is_near((double)a->score, (double)b->score, 1e7);
    for (int i = 0; i < FLOATS; i++) {
        alike = alike && is_near(a->values[i], b->values[i], 2e-3) &&
                is_near(a->rotation[i], b->rotation[i], 1e-4) && is_near(a->tint[i], b->tint[i], 1);
    }
    return alike;
}

static bool agrees(uint64_t seed, way shortcut, double seconds) {
    outcome played = reach(seed, WAY_PLAY, seconds, false);
    outcome cut_short = reach(seed, shortcut, seconds, false);
    for (int i = 0; i < ON_STAGE; i++) {
        if (!are_alike(&played.actors[i], &cut_short.actors[i])) {
            reach(seed, WAY_PLAY, seconds, true);
            reach(seed, shortcut, seconds, true);
            return false;
        }
    }
    return true;
}

bool shortcuts_agree(uint64_t seed) {
    const double long_after = 100;
    double on_the_way = 0.0137 + (double)(seed % 20) / 10; /* clear of any jump */
    return agrees(seed, WAY_SEEK, on_the_way) && agrees(seed, WAY_SEEK, long_after) &&
           agrees(seed, WAY_SKIP, long_after);
}
