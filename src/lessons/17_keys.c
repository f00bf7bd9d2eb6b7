/* Lesson 17. Keys and curves
 *
 * act_keyframes takes a value through keys: so much, at such a time. Each key has
 * the easing that leads into it, or act_keyframes_smooth rounds them all off.
 * act_move_through bends a path through points, and follows it at a steady speed.
 *
 * All three are tweens, so they can be eased, taken over and put on a timeline. */
#include "ui/learn/lesson.h"

enum { POINTS = 4, KEYS = 4, SAMPLES = 91, FLIGHT_SECONDS = 3 };

struct flyer {
    float at[2], size;
};

struct scene {
    double dip, peak;
    bool is_smooth;
    struct flyer flyer;
    struct point path[SAMPLES], sizes[SAMPLES];
    act flight;
};

/* ==== A flight: where, and how big ==== */

static act swoop(act_world *world, struct scene *scene, float at[2]) {
    float y = (float)scene->dip;
    const float points[2 * POINTS] = {150, 40, 250, y, 350, 50, 450, 120};
    return act_move_through(world, at, 2, points, POINTS, FLIGHT_SECONDS);
}

static act swell(act_world *world, struct scene *scene, float *size) {
    const act_key keys[KEYS] = {
        {0, 0.5f, ACT_EASE_LINEAR}, /* a key at 0 says where it starts */
        {scene->peak, 1.5f, ACT_EASE_IN_QUAD},
        {2.5, 0.75f, ACT_EASE_OUT_BOUNCE},
        {FLIGHT_SECONDS, 1, ACT_EASE_LINEAR},
    };
    if (scene->is_smooth) { /* it never overshoots a key */
        return act_keyframes_smooth(world, size, keys, KEYS);
    }
    return act_keyframes(world, size, keys, KEYS);
}

static act flight(act_world *world, struct scene *scene, struct flyer *flyer) {
    *flyer = (struct flyer){{50, 130}, 0.5f};
    act where = swoop(world, scene, flyer->at);
    return act_parallel(where, swell(world, scene, &flyer->size));
}

/* ---- Plotting and drawing ---- */

static struct point on_graph(double progress, float size) {
    return (struct point){50 + 400 * (float)progress, 296 - 64 * size};
}

/* As in lesson 9, the same action is first played in a world of our own. */
static void start(act list, struct scene *scene) {
    act_world *world = act_world_create(NULL);
    struct flyer ghost;
    act_push(act_root(world), flight(world, scene, &ghost), 0);
    for (int i = 0; i < SAMPLES; i++) {
        scene->path[i] = (struct point){ghost.at[0], ghost.at[1]};
        scene->sizes[i] = on_graph(i / (SAMPLES - 1.0), ghost.size);
        act_update(world, FLIGHT_SECONDS / (SAMPLES - 1.0));
    }
    act_world_destroy(world);

    scene->flight = act_name(flight(list.world, scene, &scene->flyer), "flight");
    act_push(list, scene->flight, 0);
}

/* act_inspect tells all about an action, such as how long it has run. */
static void draw(struct sketch *sketch, const struct scene *scene) {
    const struct flyer *flyer = &scene->flyer;
    double progress = act_inspect(scene->flight).elapsed / FLIGHT_SECONDS;
    progress = act_is_finished(scene->flight) ? 1 : progress;
    struct point now = on_graph(progress, flyer->size);
    struct actor spot = actor_at(now.x, now.y, INK_AMBER);
    struct actor robot = {flyer->at[0], flyer->at[1], flyer->size, 1, INK_SKY};
    sketch_crowd(sketch, scene->path, SAMPLES, INK_GREY);
    sketch_robot(sketch, &robot);
    sketch_print(sketch, 16, 190, "size: %.2f", (double)flyer->size);
    sketch_curve(sketch, scene->sizes, SAMPLES, INK_AMBER);
    sketch_dot(sketch, &spot);
}

/* Try: move the dip. Do the dots, a thirtieth of a second apart, bunch up? Then
 * smooth the keys. */
static const struct knob knobs[] = {
    {"The dip", SLIDER(dip, 150, 30, 160, 5)},
    {"Peak at", SECONDS(peak, 1, 0.2, 2.3)},
    {"Smooth keys", TOGGLE(is_smooth)},
};

const struct lesson lesson_keys = {LESSON(start, draw, knobs)};
