/* See desk.h. */
#include "desk.h"

#include "ui/presses.h"

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

void open_desk(struct desk *desk, int lesson, const char *script) {
    open_desk_of_size(desk, (SDL_Point){1280, 720}, lesson, script);
}

void open_desk_of_size(struct desk *desk, SDL_Point size, int lesson, const char *script) {
    struct window_options options = {.width = size.x, .height = size.y, .frames_per_second = 20};
    struct window *window = open_headless(options, script);
    act_world *world = act_world_create(&(act_config){.on_error = fail_on_mistake});
    *desk = (struct desk){window, .ui = {world, window_canvas(window), window_input(window),
                                         .effects = act_list(world, false)}};
    desk->ui.area = canvas_bounds(desk->ui.canvas);
    assert_true(inspector_init(&desk->inspector, &desk->ui));
    desk->learn = learn_create(&desk->ui, LESSONS);
    act_push(act_root(world), desk->ui.effects, 1);
    act_push(act_root(world), ui_emit_presses(&desk->ui), 2);
    desk->actions_when_shut = act_count(world);
    act_push(act_root(world), learn_open(desk->learn, lesson), 0);
}

void step_until(struct desk *desk, double time) {
    double seconds = 0;
    while (desk->now < time - 1e-6 && window_begin_frame(desk->window)) {
        while (window_next_step(desk->window, &seconds)) {
            desk->ui.area = canvas_bounds(desk->ui.canvas);
            desk->now += seconds;
            act_update(desk->ui.world, seconds);
            learn_lay_out(desk->learn);
        }
    }
}

void run_until(struct desk *desk, double time) {
    step_until(desk, time);
    learn_draw(desk->learn);
    window_end_frame(desk->window);
}

void close_desk(struct desk *desk) {
    act_complete(desk->learn->screen);
    for (int frame = 0; frame < 100; frame++) {
        act_update(desk->ui.world, 0.1);
    }
    assert_int_equal(act_count(desk->ui.world), desk->actions_when_shut);
    act_world_destroy(desk->ui.world);
    learn_destroy(desk->learn);
    inspector_free(&desk->inspector);
    window_close(desk->window);
}
