/* Lesson 18. Immediate mode
 *
 * An interface that is drawn afresh in every frame has no float to tween. So ask as
 * you draw, with an id of your choosing. act_smooth follows a target that may keep
 * changing, and act_presence runs from 0 to 1 while a thing is shown, and back.
 *
 * The game only flips a bool. It starts no animation, and waits for none. */
#include "ui/learn/lesson.h"

enum { ITEMS = 6, TOP = 30, SPACING = 44 };

static const char *const names[ITEMS] = {
    "Battery", "Cog", "Key", "Magnet", "Map", "Spanner"};

struct scene {
    double seconds;
    bool is_reversed;
    bool is_carried[ITEMS];
    act ui; /* the list that the motion runs on */
};

/* ==== A list whose items enter and leave ==== */

static void draw_items(struct sketch *sketch, const struct scene *scene) {
    int row = 0;
    for (int i = 0; i < ITEMS; i++) {
        int item = scene->is_reversed ? ITEMS - 1 - i : i;
        uint64_t id = (uint64_t)item; /* not its row, which changes */
        bool is_shown = scene->is_carried[item];
        float place = (float)(TOP + SPACING * row);

        float in = act_presence(scene->ui, id, is_shown, scene->seconds);
        float y = act_smooth(scene->ui, id, place, scene->seconds); /* each frame */
        if (in > 0) { /* so it is still drawn as it leaves */
            float x = 200 * act_easing_at(ACT_EASE_IN_OUT_CUBIC, in);
            struct actor button = {x, y, 1, in, is_shown ? INK_SKY : INK_AMBER};
            sketch_button(sketch, &button, names[item]);
        }
        row += is_shown;
    }
}

/* ---- The game, which knows nothing of that ---- */

/* Flips the first item that it can, in a scattered order. */
static void change(struct scene *scene, bool is_carried) {
    const int order[ITEMS] = {2, 0, 4, 1, 5, 3};
    for (int i = 0; i < ITEMS; i++) {
        if (scene->is_carried[order[i]] != is_carried) {
            scene->is_carried[order[i]] = is_carried;
            return;
        }
    }
}

static void pick_up(struct scene *scene) {
    change(scene, true);
}

static void drop(struct scene *scene) {
    change(scene, false);
}

/* act_list makes an empty list. With false, it stays even so. */
static void start(act list, struct scene *scene) {
    scene->ui = act_name(act_list(list.world, false), "interface");
    act_push(list, scene->ui, 0);
    scene->is_carried[1] = scene->is_carried[3] = true;
    scene->is_carried[4] = scene->is_carried[5] = true;
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    draw_items(sketch, scene);
    for (int i = 0; i < ITEMS; i++) {
        const char *flag = scene->is_carried[i] ? "true" : "false";
        float y = (float)(TOP + SPACING * i);
        sketch_print(sketch, 340, y, "%s: %s", names[i], flag);
    }
}

/* Try: slow it down, pick something up, and drop it half way in. Does anything
 * jump? */
static const struct knob knobs[] = {
    {"Pick up", BUTTON(pick_up)},
    {"Drop", BUTTON(drop)},
    {"Takes", SECONDS(seconds, 0.5, 0.1, 3)},
    {"Reversed", TOGGLE(is_reversed), LIVE(NULL)},
};

const struct lesson lesson_immediate = {LESSON(start, draw, knobs)};
