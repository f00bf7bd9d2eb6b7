/* Random motions: tweens of every kind, alone, in composites, and in scripts that own objects. */
#include "scene.h"

#include <string.h>

static const float targets[] = {0.7f, -13.1f, 0, 40.3f, 5.9f, 1, -2.5f, 0.25f};

/* ---- Tweens ---- */

static act tween_of_floats(scene *s, actor *moved, const float *to, double seconds) {
    static const act_point path[] = {{3, 4}, {-9, 4}, {0.1f, 0.2f}};
    act_world *world = s->world;
    int first = roll(s, 2);
    float *value = &moved->values[first];
    tell(s, "  values[%d]", first);
    switch (roll(s, 12)) {
    case 0:
        return act_tween_to(world, value, *to, seconds);
    case 1:
        return act_fade(world, value, *to, seconds);
    case 2:
        return act_tween_vector_to(world, value, to, 2, seconds);
    case 3:
        return act_tween_vector_by(world, value, to, 2, seconds);
    case 4:
    case 5:
        return act_shake(world, value, *to, seconds, 7);
    case 6:
        return act_move_along(world, value, value + 1, path, 3, seconds);
    case 7:
    case 8:
        return act_spring_to(world, value, *to, 2, 0.4 + seconds / 2);
    case 9:
        return act_turn_to(world, value, *to, 12, seconds);
    default:
        return act_tween_by(world, value, *to, seconds);
    }
}

static void swing_out(const void *state, const float *from, float t, float *out) {
    out[0] = from[0] + *(const float *)state * t * (2 - t);
    out[1] = from[1] * (1 - t);
}

static act tween_of_a_shape(scene *s, actor *moved, const float *to, double seconds) {
    static const act_tween_type swing = {"swing", sizeof(float), swing_out};
    static const float points[] = {3, 4, 0, -9, 4, 1, -9, 4.1f, 1};
    act_world *world = s->world;
    const act_key keys[] = {{0, 2, ACT_EASE_LINEAR},
                            {seconds / 2, to[0], ACT_EASE_OUT_BACK},
                            {seconds / 2, to[1], ACT_EASE_LINEAR},
                            {seconds, to[2], ACT_EASE_IN_QUAD}};
    size_t way = (size_t)roll(s, 2);
    tell(s, "  way %zu", way);
    switch (roll(s, 6)) {
    case 0:
        return act_keyframes(world, moved->values, keys + way, 4 - way);
    case 1:
        return act_keyframes_smooth(world, moved->values, keys + way, 4 - way);
    case 2:
        return act_move_through(world, moved->values, 2 + way, points, 3, seconds);
    case 3:
        return act_rotate_to(world, moved->rotation, to, seconds);
    case 4:
        return act_tween_color_to(world, moved->tint,
                                  (uint8_t[]){(uint8_t)roll(s, 256), 0, 99, 255}, 3 + way, seconds);
    default:
        return act_tween_custom(world, &swing, to, moved->values + way, 2, seconds);
    }
}

static act tween_of_other_types(scene *s, actor *moved, const float *to, double seconds) {
    act_world *world = s->world;
    const uint8_t tint[] = {(uint8_t)roll(s, 256), 200, 0, 90};
    bool by = roll(s, 2);
    switch (roll(s, 4)) {
    case 0:
        return (by ? act_tween_int_by : act_tween_int_to)(world, &moved->whole, (int)*to, seconds);
    case 1:
        return (by ? act_tween_int64_by : act_tween_int64_to)(world, &moved->score,
                                                              (int64_t)(*to * 1e10), seconds);
    case 2:
        return (by ? act_tween_double_by : act_tween_double_to)(world, &moved->precise, *to,
                                                                seconds);
    default:
        return act_tween_bytes_to(world, moved->tint, tint, 2, seconds);
    }
}

static float own_curve(float t, void *user) {
    return t * t + 0.01f * (float)((actor *)user)->number;
}

static act ease_somehow(scene *s, act tween, actor *moved) {
    int number = roll(s, ACT_EASING_COUNT);
    switch (roll(s, 10)) {
    case 0:
        tell(s, "  in 5 steps, jump %d", number % 4);
        return act_ease_steps(tween, 5, (act_jump)(number % 4));
    case 1:
        tell(s, "  with a bezier");
        return act_ease_bezier(tween, 0.3f, -0.5f, 0.6f, 1.4f);
    case 2:
        tell(s, "  with its own curve");
        return act_ease_with(tween, own_curve, moved);
    case 3:
        tell(s, "  as a yoyo");
        return act_yoyo(tween);
    case 4:
    case 5:
        tell(s, "  %s", act_easing_name((act_easing)number));
        return act_ease(tween, (act_easing)number);
    default:
        return tween;
    }
}

act random_tween(scene *s, actor *moved) {
    const float *to = &targets[roll(s, 4)];
    double seconds = roll(s, 12) / 10.0;
    int family = roll(s, 5);
    act tween = family == 0   ? tween_of_a_shape(s, moved, to, seconds)
                : family == 1 ? tween_of_other_types(s, moved, to, seconds)
                              : tween_of_floats(s, moved, to, seconds);
    const char *type = act_inspect(tween).type;
    tell(s, "  of actor %d: %s %g in %g s", moved->number, type, *to, seconds);
    if (roll(s, 6) == 0) {
        tell(s, "  at speed 1.3");
        act_set_speed(tween, 1.3);
    }
    return strcmp(type, "spring_to") == 0 ? tween : ease_somehow(s, tween, moved);
}

/* ---- A script whose locals and objects are tweened too ---- */

static void juggle(act self, void *user) {
    actor *juggler = user;
    ACT_LOCALS(self, my, int throws; float height; float *ball;);
    ACT_SCRIPT(self) {
        for (my->throws = 0; my->throws < 2; my->throws++) {
            my->ball = act_object_create(self, sizeof *my->ball);
            act_push(act_parent(self), act_shake(self.world, my->ball, 1, 5, 1), 2);
            act_push(act_parent(self), act_tween_by(self.world, &my->height, 1, 5), 2);
            ACT_AWAIT(self, act_tween_by(self.world, &juggler->values[0], 3, 0.15));
            trace(juggler->scene, "throw", my->throws);
            act_object_destroy(self.world, my->ball); /* the juggler may move or die in this */
            ACT_AWAIT(self, act_wait(self.world, 0));
        }
    }
}

/* ---- Composites ---- */

static act random_leaf(scene *s, int depth, bool for_timeline) {
    int way = roll(s, 12);
    actor *chosen = choose_actor(s);
    if (way == 0) {
        tell(s, "  a call");
        return act_call(s->world, react, chosen);
    }
    if (way == 1 && !for_timeline && depth == 0) {
        tell(s, "  actor %d juggles", chosen->number);
        act list = act_list(s->world, true);
        act_push(list, act_script(s->world, juggle, chosen), 0);
        return list;
    }
    return random_tween(s, chosen);
}

static act random_composite(scene *s, int depth, bool for_timeline) {
    static const char *const names[] = {"repeat 2", "serial", "parallel", "stagger 0.2", "race"};
    int kind = roll(s, for_timeline ? 4 : 5);
    size_t count = kind == 0 ? 1 : 2 + (size_t)roll(s, 2);
    act children[3];
    tell(s, "%s (", names[kind]);
    for (size_t i = 0; i < count; i++) {
        children[i] = random_motion(s, depth - 1, for_timeline);
    }
    tell(s, ")");
    switch (kind) {
    case 0:
        return act_repeat(children[0], 2);
    case 1:
        return act_serial_n(s->world, children, count);
    case 2:
        return act_parallel_n(s->world, children, count);
    case 3:
        return act_stagger_n(s->world, children, count, 0.2);
    default:
        return act_race_n(s->world, children, count);
    }
}

act random_motion(scene *s, int depth, bool for_timeline) {
    act motion = depth > 0 && roll(s, 3) > 0 ? random_composite(s, depth, for_timeline)
                                             : random_leaf(s, depth, for_timeline);
    if (!for_timeline && roll(s, 4) == 0) {
        static const act_signal signals[] = {ACT_STARTED, ACT_COMPLETED, ACT_CANCELLED};
        act_signal signal = signals[roll(s, 3)];
        tell(s, "  with a listener for signal %d", signal);
        act_on(motion, signal, react, choose_actor(s));
    }
    return motion;
}
