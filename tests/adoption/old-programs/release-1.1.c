/* A program as it was written for release 1.1.0: five of that release's recipes, word for word. */
#include "actionlist.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LANE_STATE,
    LANE_EFFECTS,
    LANE_SLOW_MOTION
};

enum {
    ANSWER_NO = 1,
    ANSWER_YES
}; /* 0 is "no result" */

struct dialog {
    float alpha;
    char answer; /* an event */
};

static void confirm(act self, void *user) {
    struct dialog *dialog = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_fade(self.world, &dialog->alpha, 1, 0.2));
        ACT_AWAIT(self, act_race(act_wait_event(self.world, &dialog->answer),
                                 act_set_result(act_wait(self.world, 10), ANSWER_NO)));
        act_set_result(self, act_awaited(self));
        ACT_AWAIT(self, act_fade(self.world, &dialog->alpha, 0, 0.2));
    }
}

struct app {
    struct dialog dialog;
    bool running;
};

static void ask_to_quit(act self, void *user) {
    struct app *app = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_script(self.world, confirm, &app->dialog));
        if (act_awaited(self) == ANSWER_YES) {
            app->running = false;
        }
    }
}

static void open_quit_dialog(act_world *world, struct app *app) {
    act_push_front(act_root(world), act_block(act_script(world, ask_to_quit, app)), LANE_STATE);
}

struct menu {
    float backdrop_alpha, item_x[3]; /* set these to the closed position first */
    act opening;
};

static void build_menu(act_world *world, struct menu *menu) {
    act slides[3];
    for (int i = 0; i < 3; i++) {
        slides[i] = act_ease(act_tween_to(world, &menu->item_x[i], 40, 0.3), ACT_EASE_OUT_BACK);
    }
    menu->opening = act_timeline(act_parallel(act_fade(world, &menu->backdrop_alpha, 1, 0.2),
                                              act_stagger_n(world, slides, 3, 0.05)));
}

static void set_menu_open(act_world *world, struct menu *menu, bool open) {
    double playhead = open ? act_duration(menu->opening) : 0;
    act_push(act_root(world), act_play_to(menu->opening, playhead), LANE_EFFECTS);
}

enum phase {
    PHASE_CALM,
    PHASE_ANGRY,
    PHASE_DEAD
};

struct boss {
    float x, y, alpha;
    int health;
    act brain; /* act_script(world, fight, boss), pushed on your game */
};

static enum phase phase_of(const struct boss *boss) {
    if (boss->health <= 0) {
        return PHASE_DEAD;
    }
    return boss->health <= 50 ? PHASE_ANGRY : PHASE_CALM;
}

static void fight(act self, void *user) {
    struct boss *boss = user;
    ACT_SCRIPT(self) {
        while (phase_of(boss) == PHASE_CALM) {
            ACT_AWAIT(self, act_yoyo(act_tween_by(self.world, &boss->x, 100, 2)));
        }
        while (phase_of(boss) == PHASE_ANGRY) {
            ACT_AWAIT(self, act_serial(act_shake(self.world, &boss->x, 5, 0.5, 1),
                                       act_yoyo(act_tween_by(self.world, &boss->y, -40, 0.25))));
        }
        ACT_AWAIT(self, act_fade(self.world, &boss->alpha, 0, 1));
    }
}

static void stun(struct boss *boss, double seconds) {
    act_push_front(boss->brain, act_block(act_wait(boss->brain.world, seconds)), 0);
}

static void hurt(struct boss *boss, int damage) {
    enum phase before = phase_of(boss);
    boss->health -= damage;
    if (phase_of(boss) != before) {
        act_cancel_lane(boss->brain, 0);
    }
}

enum {
    LANE_BRAIN,
    LANE_LOOKS
};

struct enemy {
    float x, alpha;
    act actions;
};

static struct enemy *spawn_enemy(act_world *world) {
    struct enemy *enemy = calloc(1, sizeof *enemy);
    if (enemy) {
        enemy->alpha = 1;
        enemy->actions = act_bind(act_list(world, false), enemy);
        act_push(act_root(world), enemy->actions, LANE_EFFECTS);
        act patrol = act_yoyo(act_tween_by(world, &enemy->x, 100, 2));
        act_push(enemy->actions, act_repeat(patrol, ACT_FOREVER), LANE_BRAIN);
    }
    return enemy;
}

static void kill_enemy(act_world *world, struct enemy *enemy) {
    act_cancel_lane(enemy->actions, LANE_BRAIN);
    act death = act_serial(act_fade(world, &enemy->alpha, 0, 0.3),
                           act_destroy_object(world, enemy, sizeof *enemy, free));
    act_push(enemy->actions, death, LANE_LOOKS);
}

enum {
    MAX_BULLETS = 64,
    HISTORY_FRAMES = 300
};

struct level {
    struct bullet {
        bool alive;
        float x;
    } bullets[MAX_BULLETS];
};

static void retire(void *object) {
    struct bullet *bullet = object;
    bullet->alive = false;
}

static void fire(act_world *world, struct bullet *unused) {
    *unused = (struct bullet){.alive = true};
    act flight = act_serial(act_tween_to(world, &unused->x, 600, 1),
                            act_destroy_object(world, unused, sizeof *unused, retire));
    act_push(act_root(world), flight, LANE_EFFECTS);
}

struct history {
    struct moment {
        act_snapshot *actions; /* from act_snapshot_create; destroy it before the world */
        struct level level;
    } ring[HISTORY_FRAMES];
    int next, count;
};

static void record(struct history *history, const struct level *level) {
    struct moment *moment = &history->ring[history->next];
    if (act_snapshot_take(moment->actions)) {
        moment->level = *level;
        history->next = (history->next + 1) % HISTORY_FRAMES;
        history->count += history->count < HISTORY_FRAMES ? 1 : 0;
    }
}

static void step_back(struct history *history, struct level *level) {
    int newest = (history->next + HISTORY_FRAMES - 1) % HISTORY_FRAMES;
    if (history->count > 0 && act_snapshot_restore(history->ring[newest].actions)) {
        *level = history->ring[newest].level;
        history->next = newest;
        history->count--;
    }
}

static void play(act_world *world, int quarter_seconds) {
    for (int frame = 0; frame < quarter_seconds; frame++) {
        act_update(world, 0.25);
    }
}

int main(void) {
    act_world *world = act_world_create(NULL);
    struct app app = {.running = true};
    struct menu menu = {0};
    struct boss boss = {.alpha = 1, .health = 100};
    open_quit_dialog(world, &app);
    build_menu(world, &menu);
    set_menu_open(world, &menu, true);
    boss.brain = act_script(world, fight, &boss);
    act_push(act_root(world), boss.brain, LANE_EFFECTS);
    struct enemy *enemy = spawn_enemy(world);
    play(world, 2);
    stun(&boss, 1);
    play(world, 2);
    printf("%g %g %g, ", (double)menu.item_x[2], (double)boss.x, (double)enemy->x);

    act_emit(world, &app.dialog.answer, ANSWER_YES);
    hurt(&boss, 100);
    kill_enemy(world, enemy);
    play(world, 8);
    printf("%d %g, ", app.running, (double)boss.alpha);

    static struct history history;
    struct level level = {0};
    history.ring[0].actions = act_snapshot_create(world);
    fire(world, &level.bullets[0]);
    play(world, 1);
    record(&history, &level);
    play(world, 4);
    step_back(&history, &level);
    play(world, 1);
    printf("%d %g\n", level.bullets[0].alive, (double)level.bullets[0].x);
    act_snapshot_destroy(history.ring[0].actions);
    act_world_destroy(world);
    return 0;
}
