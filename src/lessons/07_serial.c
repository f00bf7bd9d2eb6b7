/* Lesson 7: serial and parallel.
 *
 * A list is an action, so lists nest. A serial is a list whose actions all block,
 * and a parallel is one whose actions do not. Each completes when it has emptied,
 * and only then lets the list around it go on.
 *
 * That is enough to write a game's intro as you would tell it. */
#include "ui/learn/lesson.h"

enum { BUTTONS = 3 };

struct scene {
    struct actor logo, buttons[BUTTONS];
};

/* act_name only labels an action, for the lanes under the stage. */
static act logo_appears(act_world *world, struct actor *logo) {
    act fade = act_fade(world, &logo->alpha, 1, 1);
    act rise = act_move_by(world, &logo->x, &logo->y, 0, -40, 1);
    return act_name(act_parallel(fade, act_ease(rise, ACT_EASE_OUT_CUBIC)), "logo");
}

static act slide_up(act_world *world, struct actor *button, double seconds) {
    act slide = act_move_by(world, &button->x, &button->y, 0, -130, seconds);
    return act_ease(slide, ACT_EASE_OUT_BACK);
}

/* They set off together. The parallel lasts as long as the slowest. */
static act menu_appears(act_world *world, struct actor *buttons) {
    act menu = act_parallel(slide_up(world, &buttons[0], 0.6),
                            slide_up(world, &buttons[1], 0.9),
                            slide_up(world, &buttons[2], 1.2));
    return act_name(menu, "menu");
}

static act play_beckons(act_world *world, struct actor *button) {
    act swell = act_yoyo(act_tween_to(world, &button->scale, 1.12f, 0.3));
    return act_name(act_repeat(act_ease(swell, ACT_EASE_IN_OUT_SINE), 2), "beckon");
}

/* No step knows when it starts. Change one, and the rest move to suit. */
static act intro(act_world *world, struct scene *scene) {
    return act_serial(act_wait(world, 0.5),
                      logo_appears(world, &scene->logo),
                      act_wait(world, 0.5),
                      menu_appears(world, scene->buttons),
                      play_beckons(world, &scene->buttons[0]));
}

static void start(act list, void *memory) {
    struct scene *scene = memory;
    scene->logo = actor_at(250, 130, INK_WHITE);
    scene->logo.alpha = 0;
    scene->buttons[0] = actor_at(100, 320, INK_SKY);
    scene->buttons[1] = actor_at(250, 320, INK_AMBER);
    scene->buttons[2] = actor_at(400, 320, INK_LILAC);
    act_push(list, act_name(intro(list.world, scene), "intro"), 0);
}

static void draw(struct stage *stage, const void *memory) {
    const struct scene *scene = memory;
    const char *labels[BUTTONS] = {"Play", "Options", "Quit"};
    stage_title(stage, scene->logo, "Lanebots");
    for (int i = 0; i < BUTTONS; i++) {
        stage_button(stage, scene->buttons[i], labels[i]);
    }
}

const struct lesson lesson_serial = {
    .title = "Serial and parallel",
    .summary = "Lists nest, so an intro can be written the way you would tell it.",
    .scene_size = sizeof(struct scene),
    .start = start,
    .draw = draw,
};

/* Try: in menu_appears, change act_parallel to act_serial. */
