/* A robot's gestures, and how its floats become a picture. */
#include "game/scenery/scenery.h"

#include <math.h>

#define PI 3.14159265f
#define LEAN_DEGREES 13.0f

/* In tiles. */
#define BODY_SIZE 1.04f
#define HOVER_HEIGHT 0.14f
#define BOB_HEIGHT 0.06f
#define EYE_SIZE 0.19f
#define EYE_SPACING 0.105f
#define JET_DROP 0.46f
#define JET_SIZE 0.5f
#define LIGHT_DROP 0.1f
#define LIGHT_SIZE 2.0f
#define SHADOW_WIDTH 1.15f
#define BUBBLE_SIZE 0.62f
#define BUBBLE_SIGN_SIZE 0.3f
#define BUBBLE_SIGN_RISE 0.06f
#define BUBBLE_RISE 0.88f
static const struct point GAZE_REACH = {0.06f, 0.04f};

/* How far below the middle of each body its visor is. */
static const float VISOR_DROPS[] = {0.035f, 0.035f, 0.075f, 0.035f};

static act blink(act_world *world, struct body *body) {
    return act_name(act_yoyo(act_tween_to(world, &body->eyelids, 1, 0.07)), "blink");
}

act body_live(act_world *world, struct body *body) {
    /* Each has a pace of its own, so that no two move as one. */
    double pace = 1 + 0.13 * body->lane;
    act rise = act_ease(act_tween_to(world, &body->bob, 1, 0.8 * pace), ACT_EASE_IN_OUT_SINE);
    act blinks = act_serial(act_wait(world, 2.2 * pace), blink(world, body),
                            act_wait(world, 3.1 * pace), act_repeat(blink(world, body), 2));
    act life = act_parallel(act_name(act_repeat(act_yoyo(rise), ACT_FOREVER), "bob"),
                            act_name(act_repeat(blinks, ACT_FOREVER), "blink now and then"));
    return act_name(life, "a robot lives");
}

act body_look(act_world *world, struct body *body, struct point towards) {
    act look = act_move_to(world, &body->gaze.x, &body->gaze.y, towards.x, towards.y, 0.14);
    return act_name(act_ease(look, ACT_EASE_OUT_CUBIC), "look");
}

/* An easing of our own: it passes its target three times, less each time, like jelly. */
static float wobble(float t, void *user) {
    (void)user;
    return 1 - cosf(3.5f * PI * t) * (1 - t) * (1 - t);
}

act body_jolt(act_world *world, struct body *body, float squash) {
    act jolt = act_serial(act_tween_to(world, &body->squash, squash, 0.06),
                          act_ease_with(act_tween_to(world, &body->squash, 0, 0.5), wobble, NULL));
    return act_name(jolt, "squash and wobble");
}

act body_stride(act_world *world, struct body *body, struct point step) {
    act lean = act_serial(act_spring_to(world, &body->lean, LEAN_DEGREES * step.x, 5, 1),
                          act_spring_to(world, &body->lean, 0, 2.5, 0.4));
    float stretch = step.x != 0 ? 0.07f : -0.1f;
    act stride = act_parallel(body_look(world, body, step), act_name(lean, "lean"),
                              body_jolt(world, body, stretch));
    return act_name(stride, "stride");
}

act body_jump(act_world *world, struct body *body, float height) {
    act rise = act_ease(act_tween_to(world, &body->hop, height, 0.2), ACT_EASE_OUT_QUAD);
    act stretch = act_tween_to(world, &body->squash, -0.12f, 0.1);
    act fall = act_ease(act_tween_to(world, &body->hop, 0, 0.18), ACT_EASE_IN_QUAD);
    act land = body_jolt(world, body, 0.18f);
    return act_name(act_serial(act_parallel(rise, stretch), fall, land), "jump");
}

act body_look_around(act_world *world, struct body *body) {
    act left = body_look(world, body, (struct point){-1, 0});
    act right = body_look(world, body, (struct point){1, 0});
    act down = body_look(world, body, (struct point){0, 0.6f});
    act search = act_serial(left, act_wait(world, 0.2), right, act_wait(world, 0.2), down);
    return act_name(search, "look around, lost");
}

static float height_of(const struct grid *grid, const struct body *body) {
    return HOVER_HEIGHT + ui_motion(grid->ui, BOB_HEIGHT * body->bob + body->hop);
}

void body_draw_shadow(const struct grid *grid, const struct body *body, struct point at,
                      float alpha) {
    float height = height_of(grid, body);
    grid_light(grid, point_moved(at, 0, LIGHT_DROP), LIGHT_SIZE,
               color_faded(COLOR_LANES[body->lane], 0.2f * alpha));
    grid_shadow(grid, point_moved(at, 0, SHADOW_DROP), SHADOW_WIDTH - 0.7f * height,
                (0.95f - height) * alpha);
}

/* Where a point of the body ends up once the body is stretched and turned. */
static struct point on_body(struct point center, struct point part, struct point scale,
                            float degrees) {
    float sine = sinf(degrees * PI / 180);
    float cosine = cosf(degrees * PI / 180);
    float x = part.x * scale.x;
    float y = part.y * scale.y;
    return point_moved(center, x * cosine - y * sine, x * sine + y * cosine);
}

void body_draw(const struct grid *grid, const struct body *body, struct point at, float alpha) {
    struct color color = COLOR_LANES[body->lane];
    float squash = ui_motion(grid->ui, body->squash);
    float lean = ui_motion(grid->ui, body->lean);
    struct point scale = {1 + squash, 1 - squash};
    struct point center = point_moved(at, 0, 0.4f * squash - height_of(grid, body));

    draw_push(grid->ui->canvas, 0, 0, alpha);
    struct point jet = on_body(center, (struct point){0, JET_DROP}, scale, lean);
    grid_light(grid, jet, JET_SIZE, color_faded(color, 0.95f - 0.35f * body->bob));
    grid_sprite_posed(grid, SPRITE_ROBOT + body->lane, center, BODY_SIZE, COLOR_WHITE, scale, lean);

    struct color eye_color =
        body->mood == MOOD_HURT ? COLOR_DANGER : color_mix(color, COLOR_WHITE, 0.75f);
    float openness = body->mood == MOOD_CALM ? 1 - 0.85f * body->eyelids : 1;
    for (int side = -1; side <= 1; side += 2) {
        struct point eye = {(float)side * EYE_SPACING + GAZE_REACH.x * body->gaze.x,
                            VISOR_DROPS[body->lane] + GAZE_REACH.y * body->gaze.y};
        grid_sprite_posed(grid, SPRITE_EYE + (int)body->mood, on_body(center, eye, scale, lean),
                          EYE_SIZE, eye_color, (struct point){scale.x, scale.y * openness}, lean);
    }
    draw_pop(grid->ui->canvas);
}

void body_draw_bubble(const struct grid *grid, enum event_color awaited, struct point at,
                      float shown) {
    if (shown <= 0) {
        return;
    }
    float swell = 1 - ui_motion(grid->ui, 0.5f * (1 - shown));
    struct point scale = {swell, swell};
    struct point middle = point_moved(at, 0, -BUBBLE_RISE);
    struct color tint = color_faded(SIGNS[awaited].tint, shown);
    grid_sprite_posed(grid, SPRITE_BUBBLE, middle, BUBBLE_SIZE, tint, scale, 0);
    grid_sprite_posed(grid, (int)SIGNS[awaited].icon, point_moved(middle, 0, -BUBBLE_SIGN_RISE),
                      BUBBLE_SIGN_SIZE, tint, scale, 0);
}
