/* Any two recipes combine. Each recipe, and each pair, is played on one list: to its end, and again
 * with that list cancelled at a random moment. Both are then repeated with a rollback in every
 * frame, by the rewind recipe, which must change nothing. */
#include "players.h"

#include "../library/dice.h"
#include "../library/hash.h"

enum {
    PLAYERS = sizeof players / sizeof players[0],
    FRAMES_A_SECOND = 20,
    MAX_FRAMES = 6 * FRAMES_A_SECOND,
    ROLLBACK_FRAMES = 7,
    LANE_PLAYERS = 9
};

/* ---- What is seen in a frame ---- */

/* Every object of these lists begins with two floats, or an int and a bool with zeros after it. */
static uint64_t hash_objects(uint64_t hash, act owner) {
    for (void *object = act_first_object(owner); object; object = act_next_object(object)) {
        hash = hash_bytes(hash, object, 2 * sizeof(float));
    }
    return hash;
}

static uint64_t hash_props(uint64_t hash, const props *all) {
    const double values[] = {all->title.logo_scale,
                             all->app.dialog.alpha,
                             all->menu.item_x[1],
                             all->scale,
                             all->drawn_scale,
                             (double)all->caption.shown,
                             all->target.x,
                             all->target.tint[0],
                             (double)all->target.shown_score,
                             all->scene.hero_x,
                             all->scene.gold,
                             all->board.score,
                             all->boss.x,
                             all->boss.alpha,
                             engine.volume};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        hash = hash * 31 + (uint64_t)llround(values[i] * 0x1p30);
    }
    hash = hash_bytes(hash, &all->camera, sizeof all->camera);
    hash = hash_bytes(hash, all->gems.items, all->gems.count * sizeof(struct gem));
    return hash_objects(hash_objects(hash_objects(hash, all->crowd), all->board.pieces),
                        all->boss.bullets);
}

/* ---- Playing ---- */

typedef struct game {
    act_world *world;
    act level;
    act scripts[2];
    props *props[2];
    float volumes[MAX_FRAMES]; /* the engine is not the world's, so it is saved beside it */
    struct history history;
} game;

static void leave_level(act self, void *user) {
    (void)self;
    act_cancel(((game *)user)->level);
}

/* `second` may be NULL, and `leave_at` negative for never. */
static void begin(game *g, const player *first, const player *second, double leave_at) {
    *g = (game){.world = start_engine()};
    act root = act_root(g->world);
    g->level = pushed(root, act_list(g->world, false));
    for (int i = 0; i < (second ? 2 : 1); i++) {
        g->props[i] = act_object_create(g->level, sizeof(props));
        g->scripts[i] = act_script(g->world, (i == 0 ? first : second)->script, g->props[i]);
        act_push(g->level, g->scripts[i], LANE_PLAYERS);
    }
    if (leave_at >= 0) {
        pushed(root, act_serial(act_wait(g->world, leave_at), act_call(g->world, leave_level, g)));
    }
}

static uint64_t look(const game *g) {
    uint64_t hash = act_count(g->world);
    for (int i = 0; i < 2 && g->props[i] && !act_is_finished(g->level); i++) {
        hash = hash_props(hash, g->props[i]);
    }
    return hash;
}

static void step(game *g, int frame, bool records) {
    if (records) {
        record(&g->history, g->world);
        g->volumes[frame] = engine.volume;
    }
    act_update(g->world, 1.0 / FRAMES_A_SECOND);
}

/* Ends the level, as a wrong guess at the other player's input might, and then takes that back. */
static void roll_back(game *g, int frames_played) {
    int frames = frames_played < ROLLBACK_FRAMES ? frames_played : ROLLBACK_FRAMES;
    if (frames_played % 2 == 0) {
        act_cancel(g->level);
    }
    assert_true(go_back(&g->history, frames));
    engine.volume = g->volumes[frames_played - frames];
    for (int frame = frames_played - frames; frame < frames_played; frame++) {
        step(g, frame, true);
    }
}

/* Returns a hash of every frame. */
static uint64_t play(const player *first, const player *second, double leave_at, bool rolls_back) {
    static game g;
    begin(&g, first, second, leave_at);
    uint64_t seen = 0;
    for (int frame = 0; !act_is_finished(g.scripts[0]) || !act_is_finished(g.scripts[1]); frame++) {
        assert_true(frame < MAX_FRAMES);
        step(&g, frame, rolls_back);
        if (rolls_back) {
            roll_back(&g, frame + 1);
        }
        seen = seen * 31 + look(&g);
    }
    act_cancel(g.level);
    act_update(g.world, 2); /* for the call that leaves it */
    assert_int_equal(act_count(g.world), 0);
    assert_int_equal(count_objects(act_root(g.world)), 0);
    forget_history(&g.history);
    act_world_destroy(g.world);
    return seen;
}

static void combine(const player *first, const player *second, dice *random) {
    bool rolls_back = !first->refuses_snapshots && !(second && second->refuses_snapshots);
    const double moments[] = {-1, random_below(random, 30) * 0.05,
                              random_below(random, 1500) * 1e-3};
    for (int i = 0; i < 3; i++) {
        uint64_t seen = play(first, second, moments[i], false);
        if (rolls_back && play(first, second, moments[i], true) != seen) {
            fail_msg("%s with %s, left at %g s, differs under rollback", first->name,
                     second ? second->name : "nothing", moments[i]);
        }
    }
}

static void each_recipe_rolls_back_and_can_be_cancelled(void **state) {
    (void)state;
    dice random = seeded_dice(1);
    for (int i = 0; i < PLAYERS; i++) {
        combine(&players[i], NULL, &random);
    }
}

static void so_does_each_pair(void **state) {
    (void)state;
    dice random = seeded_dice(2);
    for (int i = 0; i < PLAYERS; i++) {
        for (int j = i; j < PLAYERS; j++) {
            combine(&players[i], &players[j], &random);
        }
    }
}

static void thousands_of_bullets_roll_back(void **state) {
    (void)state;
    static game g;
    begin(&g, &players[0], NULL, -1);
    const struct boss boss = {.bullets = pushed(g.level, act_list(g.world, false))};
    for (int i = 0; i < 3000; i++) {
        fire(&boss, (float)i, 1);
    }
    for (int frame = 0; frame < FRAMES_A_SECOND + 2; frame++) {
        step(&g, frame, true);
        uint64_t seen = hash_objects(0, boss.bullets);
        roll_back(&g, frame + 1);
        assert_true(hash_objects(0, boss.bullets) == seen);
        assert_int_equal(count_objects(boss.bullets), frame + 1 < FRAMES_A_SECOND ? 3000 : 0);
    }
    forget_history(&g.history);
    act_world_destroy(g.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_recipe_rolls_back_and_can_be_cancelled),
        cmocka_unit_test(so_does_each_pair),
        cmocka_unit_test(thousands_of_bullets_roll_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
