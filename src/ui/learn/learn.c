/* The Learn screen is one custom action. The lesson plays inside it, so slowing the lesson is one
 * act_set_speed, and leaving the screen ends whatever the lesson had started. */
#include "ui/learn/screen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define SECONDS_BEFORE_REPLAY 1.2

static const struct {
    double factor;
    const char *label;
} speeds[] = {{1, "Speed 100%"}, {0.5, "Speed 50%"}, {0.2, "Speed 20%"}};

struct learn *learn_create(struct ui *ui, const struct inspector *inspector, struct course course) {
    struct learn *learn = calloc(1, sizeof *learn);
    if (learn) {
        learn->ui = ui;
        learn->inspector = inspector;
        learn->course = course;
        learn->course.count = course.count < LEARN_MAX_LESSONS ? course.count : LEARN_MAX_LESSONS;
    }
    return learn;
}

void learn_destroy(struct learn *learn) {
    if (learn) {
        free(learn->scene);
        free(learn);
    }
}

const struct lesson *learn_lesson(const struct learn *learn) {
    return learn->course.chapters[learn->chapter].lesson;
}

int learn_lesson_number(const struct learn *learn) {
    return learn->chapter + 1;
}

bool learn_is_open(const struct learn *learn) {
    return !act_is_finished(learn->screen);
}

bool learn_covers_canvas(const struct learn *learn) {
    return learn->shown == 1;
}

/* ---- Playing a lesson ---- */

static void play_again(act self, void *learn);

static void play(struct learn *learn) {
    act_world *world = learn->ui->world;
    const struct lesson *lesson = learn_lesson(learn);
    /* The old actions go first, for they point into the old scene. */
    act_cancel(learn->player);
    free(learn->scene);
    learn->scene = calloc(1, lesson->scene_size);
    if (!learn->scene) {
        return;
    }
    learn->list = act_name(act_list(world, true), lesson->title);
    lesson->start(learn->list, learn->scene);

    act linger = act_wait(world, SECONDS_BEFORE_REPLAY);
    act fade_out = act_fade(world, &learn->stage_shown, 0, SECONDS_FADE);
    act replay = act_name(act_call(world, play_again, learn), "replay");
    learn->player = act_name(act_serial(learn->list, linger, fade_out, replay), "lesson");
    act_push(learn->screen, act_set_speed(learn->player, speeds[learn->speed].factor), 0);
    ui_ease_to(learn->ui, &learn->stage_shown, 1, SECONDS_SLIDE);
}

static void play_again(act self, void *learn) {
    (void)self;
    play(learn);
}

/* Space works the lesson's first control or, if it has none, replays it. */
static void set_up_controls(struct learn *learn) {
    const struct control *controls = learn_lesson(learn)->controls;
    bool has_controls = controls[0].label != NULL;
    const struct button wanted[LEARN_BUTTON_COUNT] = {
        [BUTTON_FIRST_CONTROL] = {controls[0].label, .primary = has_controls},
        [BUTTON_SECOND_CONTROL] = {controls[1].label, .key = 'x', .pad_button = PAD_X},
        [BUTTON_REPLAY] = {"Replay", .key = 'r', .pad_button = PAD_Y, .primary = !has_controls},
        [BUTTON_SPEED] = {speeds[learn->speed].label, .key = 's', .pad_button = PAD_RIGHT_TRIGGER},
        [BUTTON_BACK] = {.icon = ICON_LEFT, .key = KEY_ESCAPE, .pad_button = PAD_B},
    };
    for (int i = 0; i < LEARN_BUTTON_COUNT; i++) {
        struct button *button = &learn->buttons[i];
        button->label = wanted[i].label;
        button->icon = wanted[i].icon;
        button->key = wanted[i].key;
        button->pad_button = wanted[i].pad_button;
        button->primary = wanted[i].primary;
    }
}

static void set_up_hints(struct learn *learn) {
    const struct control *controls = learn_lesson(learn)->controls;
    struct hint *hint = learn->hints;
    for (int i = 0; i < 2 && controls[i].label; i++) {
        char *label = learn->control_hints[i];
        snprintf(label, sizeof learn->control_hints[i], "%s", controls[i].label);
        label[0] = (char)tolower(label[0]);
        *hint++ = i == 0 ? (struct hint){"Space", "A", label} : (struct hint){"X", "X", label};
    }
    *hint++ = controls[0].label ? (struct hint){"R", "Y", "replay"}
                                : (struct hint){"Space", "A", "replay"};
    *hint++ = (struct hint){"S", "RT", "speed"};
    *hint++ = (struct hint){"Left Right", "Left Right", "lesson"};
    *hint++ = (struct hint){"Up Down", "Up Down", "scroll"};
    *hint++ = (struct hint){"Tab", "Back", "inspector"};
    *hint++ = (struct hint){"Esc", "B", "leave"};
    *hint = (struct hint){0};
}

static void turn_to(struct learn *learn, int chapter) {
    learn->chapter = (chapter + learn->course.count) % learn->course.count;
    learn->stage_shown = 0;
    learn->draw_seconds = 0;
    listing_open(learn->ui, &learn->listing, &learn->course.chapters[learn->chapter]);
    set_up_controls(learn);
    set_up_hints(learn);
    play(learn);
}

/* ---- Input ---- */

static void take_lesson_choice(struct learn *learn) {
    struct ui *ui = learn->ui;
    int chosen = learn->chapter;
    if (input_take_either(ui->input, KEY_LEFT, PAD_LEFT)) {
        chosen--;
    } else if (input_take_either(ui->input, KEY_RIGHT, PAD_RIGHT)) {
        chosen++;
    }
    for (int i = 0; i < learn->course.count; i++) {
        if (button_update(ui, &learn->tabs[i], false)) {
            chosen = i;
        }
    }
    if (chosen != learn->chapter) {
        turn_to(learn, chosen);
    }
}

/* Enter presses the main button, and so does Space. */
static bool is_pressed(struct ui *ui, struct button *button) {
    if (button->primary &&
        (input_take_either(ui->input, KEY_SPACE, PAD_A) || input_take(ui->input, KEY_ENTER))) {
        button_press(ui, button);
        return true;
    }
    return button->label && button_update(ui, button, false);
}

static void work_control(struct learn *learn, const struct control *control) {
    if (act_is_finished(learn->list)) {
        play(learn);
    }
    if (learn->scene) {
        control->press(learn->list, learn->scene);
    }
}

static void take_buttons(struct learn *learn) {
    struct ui *ui = learn->ui;
    struct button *buttons = learn->buttons;
    for (int i = BUTTON_FIRST_CONTROL; i <= BUTTON_SECOND_CONTROL; i++) {
        if (is_pressed(ui, &buttons[i])) {
            work_control(learn, &learn_lesson(learn)->controls[i]);
        }
    }
    if (is_pressed(ui, &buttons[BUTTON_REPLAY])) {
        learn->listing.is_following = true;
        play(learn);
    }
    if (button_update(ui, &buttons[BUTTON_SPEED], false)) {
        learn->speed = (learn->speed + 1) % (int)(sizeof speeds / sizeof *speeds);
        buttons[BUTTON_SPEED].label = speeds[learn->speed].label;
        act_set_speed(learn->player, speeds[learn->speed].factor);
    }
}

/* ---- The action ---- */

static void observe(act action, act_signal signal, void *user) {
    struct learn *learn = user;
    if (signal == ACT_STARTED) {
        listing_hear(&learn->listing, action);
    }
}

static void screen_startup(act self, void *state) {
    struct learn *learn = *(struct learn **)state;
    act_observe(self.world, observe, learn);
    ui_ease_to(learn->ui, &learn->shown, 1, SECONDS_FADE);
    turn_to(learn, learn->chapter);
    learn_lay_out(learn);
}

static void screen_update(act self, void *state, double dt) {
    (void)dt;
    struct learn *learn = *(struct learn **)state;
    struct ui *ui = learn->ui;
    ui->hints = learn->hints;
    take_lesson_choice(learn);
    take_buttons(learn);
    learn_lay_out(learn);
    listing_update(ui, &learn->listing, learn->list);
    lanes_update(ui, &learn->lanes, learn->list);
    if (button_update(ui, &learn->buttons[BUTTON_BACK], false)) {
        act_complete(self);
    }
}

static void screen_shutdown(act self, void *state, bool completed) {
    (void)completed;
    struct learn *learn = *(struct learn **)state;
    act_observe(self.world, NULL, NULL);
    ui_ease_to(learn->ui, &learn->shown, 0, SECONDS_FADE);
}

static const act_custom_type screen_type = {
    .name = "Learn",
    .size = sizeof(struct learn *),
    .startup = screen_startup,
    .update = screen_update,
    .shutdown = screen_shutdown,
};

act learn_open(struct learn *learn, int number) {
    if (number >= 1 && number <= learn->course.count) {
        learn->chapter = number - 1;
    }
    act_cancel(learn->screen);
    learn->screen = act_custom(learn->ui->world, &screen_type, &learn);
    return act_block(learn->screen);
}
