/* What is done in a scene. Each deed rolls dice of its own, so that one can be left out, when a
 * failing scene is cut down, without changing the others. */
#include "scene.h"

#include "../hash.h"

static void start(scene *s, int number, act action) {
    int list = roll(s, 2);
    int lane = roll(s, 2);
    bool blocks = roll(s, 8) == 0;
    tell(s, "action %d: that, on lane %d of list %d%s", number, lane, list,
         blocks ? ", blocking in front" : "");
    s->actions[number] = act_set_result(action, number + 1);
    if (blocks) {
        act_push_front(s->lists[list], act_block(action), lane);
    } else {
        act_push(s->lists[list], action, lane);
    }
}

/* ---- Timelines ---- */

static act choose_timeline(scene *s) {
    int which = roll(s, TIMELINES);
    uint64_t seed_of_body = hash_bytes(s->seed, &which, sizeof which);
    if (act_is_finished(s->timelines[which])) {
        dice outer = s->random;
        s->random = seeded_dice(seed_of_body);
        s->timelines[which] = act_timeline(random_motion(s, 2, true));
        s->random = outer;
        tell(s, "timeline %d is that", which);
    }
    tell(s, "with timeline %d:", which);
    return s->timelines[which];
}

static void use_timeline(scene *s, int number) {
    act timeline = choose_timeline(s);
    double playhead = act_duration(timeline) * roll(s, 5) / 4;
    if (roll(s, 4) == 0) {
        tell(s, "seek %g", playhead);
        act_seek(timeline, playhead);
    } else {
        tell(s, "play_to %g", playhead);
        start(s, number, act_play_to(timeline, playhead));
    }
}

/* ---- Immediate mode ---- */

uint64_t draw_widgets(scene *s) {
    uint64_t hash = 0;
    for (uint64_t id = 0; id < WIDGETS; id++) {
        const struct widget *widget = &s->widgets[id];
        hash = hash_double(hash, act_smooth(s->lists[id], id, widget->target, widget->seconds));
        hash = hash_double(hash, act_presence(s->lists[id], id, widget->shown, widget->seconds));
    }
    return hash;
}

static void change_a_widget(scene *s) {
    int id = roll(s, WIDGETS);
    struct widget *widget = &s->widgets[id];
    widget->target = (float)roll(s, 4);
    widget->shown = roll(s, 2);
    widget->seconds = roll(s, 12) / 10.0;
    tell(s, "widget %d: %g, shown %d, in %g s", id, widget->target, widget->shown, widget->seconds);
    trace(s, "widgets", (int)(draw_widgets(s) % 1000000));
}

/* ---- Results and events ---- */

typedef struct watcher {
    scene *scene;
    act watched;
    double delay;
} watcher;

static void watch(act self, void *state) {
    const watcher *me = state;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_serial(act_wait(self.world, me->delay),
                                   act_race(act_wait_for(self.world, me->watched),
                                            act_wait_event(self.world, me->scene))));
        trace(me->scene, "waited for", act_awaited(self));
        ACT_AWAIT(self, act_wait(self.world, me->delay));
        ACT_AWAIT(self, me->watched);
        trace(me->scene, "awaited", act_awaited(self));
    }
}

static void watch_or_emit(scene *s, int number) {
    int which = roll(s, DEEDS);
    for (int tries = 0; tries < DEEDS && act_is_null(s->actions[which]); tries++) {
        which = (which + 1) % DEEDS;
    }
    trace(s, "result", act_result(s->actions[which]));
    if (roll(s, 4) == 0) {
        tell(s, "the result of action %d is read, and an event is emitted", which);
        act_emit(s->world, s, 99);
    } else {
        watcher state = {s, s->actions[which], roll(s, 3) / 10.0};
        tell(s, "  a script watches action %d, with delays of %g s", which, state.delay);
        start(s, number, act_script_with_state(s->world, watch, &state, sizeof state));
    }
}

/* ---- Commands ---- */

static void hurry(act action) {
    act_set_speed(action, 1.7);
}

static void slow_down(act action) {
    act_set_speed(action, 0.5);
}

static void give_command(scene *s) {
    static const struct command {
        const char *name;
        void (*give)(act);
    } commands[] = {{"pause", act_pause}, {"resume", act_resume}, {"hurry", hurry},
                    {"slow", slow_down},  {"cancel", act_cancel}, {"complete", act_complete},
                    {"skip", act_skip}};
    int way = roll(s, 8);
    const struct command *command = &commands[roll(s, way == 0 ? 4 : 7)];
    if (way == 0) {
        tell(s, "%s list 1", command->name);
        command->give(s->lists[1]);
    } else if (way == 1) {
        int which = roll(s, TIMELINES);
        tell(s, "%s timeline %d", command->name, which);
        command->give(s->timelines[which]);
    } else {
        int which = roll(s, DEEDS);
        for (int tries = 0; tries < DEEDS && act_is_finished(s->actions[which]); tries++) {
            which = (which + 1) % DEEDS;
        }
        tell(s, "%s action %d", command->name, which);
        command->give(s->actions[which]);
    }
}

/* ---- Deeds ---- */

void do_deed(scene *s, int number, uint64_t seed) {
    dice outer = s->random;
    s->random = seeded_dice(seed);
    perhaps_move_an_actor(s);
    int way = roll(s, 18);
    bool has_timelines = s->seed / 256 % 2 == 0;
    if (way < 4) {
        give_command(s);
    } else if (way < 5) {
        kill_actor(s);
    } else if (way < 6) {
        change_a_widget(s);
    } else if (way < 8) {
        watch_or_emit(s, number);
    } else if (way < 12 && has_timelines) {
        use_timeline(s, number);
    } else {
        start(s, number, random_motion(s, roll(s, 3), false));
    }
    s->random = outer;
}

void react(act self, void *user) {
    scene *s = ((actor *)user)->scene;
    trace(s, "callback of actor", ((actor *)user)->number);
    if (s->reactions++ < MAX_REACTIONS && !act_is_finished(s->lists[1])) {
        uint64_t seed = hash_text(hash_double(s->seed, act_now(s->world)), act_inspect(self).type);
        do_deed(s, (int)(seed % DEEDS), seed);
    }
}

typedef struct deed {
    scene *scene;
    int number;
} deed;

static void do_planned_deed(act self, void *state) {
    (void)self;
    const deed *planned = state;
    scene *s = planned->scene;
    do_deed(s, planned->number, hash_bytes(s->seed, &planned->number, sizeof planned->number));
}

/* Times are round, so that deeds, frames and the ends of tweens often fall together. */
act deed_in_its_time(scene *s, int number) {
    static const act_instant_type type = {"deed", sizeof(deed), do_planned_deed};
    dice timing = seeded_dice(s->seed * DEEDS + (uint64_t)number);
    return act_serial(act_wait(s->world, random_below(&timing, 40) * 0.05),
                      act_instant(s->world, &type, &(deed){s, number}));
}
