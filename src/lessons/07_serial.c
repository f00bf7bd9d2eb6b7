/* Lesson 7. Serial and parallel
 *
 * A list is an action, so lists nest. A serial is a list whose actions all block,
 * and a parallel is one whose actions do not. Each completes when it has emptied,
 * and only then lets the list around it go on.
 *
 * That is enough to write a game's intro as you would tell it. */
#include "ui/learn/lesson.h"

struct scene {
    bool in_turn;
    double slowest;
    struct actor logo, play, options, quit;
};

static act eased(act tween) {
    return act_ease(tween, ACT_EASE_OUT_BACK);
}

/* ==== An intro, as you would tell it ==== */

static act intro(act_world *world, struct scene *scene) {
    act fade = act_fade(world, &scene->logo.alpha, 1, 1);
    act rise = eased(act_tween_by(world, &scene->logo.y, -40, 1));
    act logo = act_parallel(fade, rise);

    act play = eased(act_tween_by(world, &scene->play.y, -130, 0.6));
    act options = eased(act_tween_by(world, &scene->options.y, -130, 0.9));
    act quit = eased(act_tween_by(world, &scene->quit.y, -130, scene->slowest));
    act menu;
    if (scene->in_turn) {
        menu = act_serial(play, options, quit);
    } else {
        menu = act_parallel(play, options, quit); /* as long as the slowest */
    }
    act swell = act_yoyo(act_tween_to(world, &scene->play.scale, 1.12f, 0.3));

    /* No step knows when it starts. Change one, and the rest move to suit. */
    return act_serial(
        act_wait(world, 0.5),
        act_name(logo, "logo"),
        act_wait(world, 0.5),
        act_name(menu, "menu"),
        act_name(act_repeat(swell, 2), "beckon"));
}

/* ---- Starting and drawing ---- */

static void start(act list, struct scene *scene) {
    scene->logo = actor_at(250, 130, INK_WHITE);
    scene->logo.alpha = 0;
    scene->play = actor_at(100, 320, INK_SKY);
    scene->options = actor_at(250, 320, INK_AMBER);
    scene->quit = actor_at(400, 320, INK_LILAC);
    act_push(list, act_name(intro(list.world, scene), "intro"), 0);
}

static void draw(struct sketch *sketch, const struct scene *scene) {
    sketch_title(sketch, &scene->logo, "Lanebots");
    sketch_button(sketch, &scene->play, "Play");
    sketch_button(sketch, &scene->options, "Options");
    sketch_button(sketch, &scene->quit, "Quit");
}

/* Try: make the menu a serial, or slow Quit down. Play still beckons at the right
 * moment. */
static const struct knob knobs[] = {
    {"Serial menu", TOGGLE(in_turn)},
    {"Quit rises in", SECONDS(slowest, 1.2, 1, 4)},
};

const struct lesson lesson_serial = {LESSON(start, draw, knobs)};
