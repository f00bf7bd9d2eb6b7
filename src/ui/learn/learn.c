/* The Learn screen is a script. The lesson plays inside it, so slowing the lesson is one
 * act_set_speed, and leaving the screen ends whatever the lesson had started. */
#include "ui/learn/screen.h"

#include "ui/presses.h"

#include <stdlib.h>

#define SECONDS_BEFORE_REPLAY 1.2
#define MAIN_KEY (-1) /* a choice that has no button */

enum {
    LANE_INPUT = 1, /* 0 is the script's own */
    LANE_LESSON,
};

static const struct {
    double factor;
    const char *label;
} speeds[] = {{1, "1x"}, {0.5, "0.5x"}, {0.2, "0.2x"}};

static const struct hint reading_hints[] = {
    {"T", "LT", "try it"},   {"Left Right", "Left Right", "lesson"},
    {"L", NULL, "contents"}, {"Up Down", "Up Down", "scroll"},
    {"R", "Y", "replay"},    {"S", "RT", "speed"},
    {"Esc", "B", "leave"},   {0},
};

static const struct hint trying_hints[] = {
    {"Up Down", "Up Down", "choose"},
    {"Left Right", "Left Right", "slide or move"},
    {"Enter", "A", "switch"},
    {"Esc", "B", "done"},
    {0},
};

/* ---- Playing a lesson ---- */

/* Starts the lesson afresh. It is also the last step of the lesson's own sequence. */
static void play(act self, void *user) {
    struct learn *learn = user;
    act_world *world = self.world;
    lesson_run_start(&learn->run, world);

    act linger = act_wait(world, SECONDS_BEFORE_REPLAY);
    act fade_out = act_fade(world, &learn->sketch_shown, 0, SECONDS_FADE);
    act replay = act_name(act_call(world, play, learn), "replay");
    act_push(learn->run.loop, act_serial(learn->run.list, linger, fade_out, replay), 0);
    act_name(learn->run.loop, lesson_title(learn->run.lesson));
    act_set_speed(learn->run.loop, speeds[learn->speed].factor);
    act_push(learn->screen, learn->run.loop, LANE_LESSON);
    learn->lanes_used = 0;
    ui_ease_to(learn->ui, &learn->sketch_shown, 1, SECONDS_SLIDE);
}

static void turn_to(struct learn *learn, int number) {
    struct menu *contents = &learn->contents.menu;
    int index = (number - 1 + contents->count) % contents->count;
    if (!lesson_run_open(&learn->run, learn->lessons[index])) {
        return;
    }
    for (int i = 0; i < contents->count; i++) {
        contents->buttons[i].primary = i == index;
    }
    learn->number = index + 1;
    learn->sketch_shown = 0;
    knobs_open(learn->ui, &learn->knobs, &learn->run);
    lesson_code_open(learn->ui, &learn->code, &learn->run);
    play(learn->screen, learn);
}

static void work_knob(struct learn *learn, const struct knob *knob) {
    if (!knob->is_live || act_is_finished(learn->run.list)) {
        play(learn->screen, learn);
    }
    if (knob->press) {
        knob->press(learn->run.scene);
    }
    if (knob->field) {
        lesson_code_show_knob(learn->ui, &learn->code, knob);
    }
}

/* Drags and hover have to be looked at every frame. */
static void take_input(void *user) {
    struct learn *learn = user;
    struct ui *ui = learn->ui;
    learn->menu.faded = learn->knobs.tiles.faded = 1 - learn->panels_shown;
    const struct knob *knob = knobs_update(ui, &learn->knobs);
    if (knob) {
        work_knob(learn, knob);
    }
    learn->menu.hints = learn->knobs.has_focus ? trying_hints : reading_hints;
    /* The last pane has the whole file, so it is offered the keys first. */
    for (int i = learn->code.pane_count - 1; i >= 0 && learn->layout.source.width > 0; i--) {
        code_take_input(ui, &learn->code.panes[i]);
    }
}

/* ---- The script ---- */

/* It goes in front of the knobs and the menu, and so holds them, while the lesson plays on. */
static void show_contents(act self, void *user) {
    struct learn *learn = user;
    ACT_SCRIPT(self) {
        learn->contents.menu.focus = learn->number - 1;
        modal_open(&learn->contents, self);
        ACT_AWAIT(self, modal_choice(&learn->contents));
        modal_close(&learn->contents);
        if (act_awaited(self) != MODAL_BACK) {
            turn_to(learn, act_awaited(self));
        }
    }
}

static act next_choice(struct learn *learn) {
    struct ui *ui = learn->ui;
    act main_key =
        act_race(ui_wait_key(ui, KEY_SPACE, PAD_A), ui_wait_key(ui, KEY_ENTER, KEY_NONE));
    act choice = act_race(menu_choice(ui, &learn->menu), act_set_result(main_key, MAIN_KEY));
    return act_name(choice, "next choice");
}

static void obey(struct learn *learn, int choice) {
    struct button *first_knob = &learn->knobs.tiles.buttons[0];
    if (choice == MAIN_KEY && first_knob->primary) {
        button_press(learn->ui, first_knob);
        work_knob(learn, &learn->run.lesson->knobs[0]);
    } else if (choice == MAIN_KEY || choice == LEARN_REPLAY) {
        code_go_home(learn->ui, &learn->code.panes[0]);
        code_go_home(learn->ui, &learn->code.panes[1]);
        play(learn->screen, learn);
    } else if (choice == LEARN_SPEED) {
        learn->speed = (learn->speed + 1) % (int)(sizeof speeds / sizeof *speeds);
        learn->menu.buttons[LEARN_SPEED].label = speeds[learn->speed].label;
        act_set_speed(learn->run.loop, speeds[learn->speed].factor);
    } else if (choice == LEARN_CONTENTS) {
        act contents = act_name(act_script(learn->ui->world, show_contents, learn), "contents");
        act_push_front(learn->screen, act_block(contents), LANE_INPUT);
    } else if (choice == LEARN_TURN_PAGE) {
        learn->shows_idea = !learn->shows_idea;
    } else {
        turn_to(learn, learn->number + (choice == LEARN_NEXT ? 1 : -1));
    }
}

static void run_screen(act self, void *user) {
    struct learn *learn = user;
    ACT_SCRIPT(self) {
        turn_to(learn, learn->number);
        if (!learn->run.scene) {
            return;
        }
        act_observe(self.world, lesson_code_hear, &learn->code);
        /* The knobs come before the menu, since with the focus they take the arrows and Esc. */
        act_push(self, ui_poll(learn->ui, "knobs and scrolling", take_input, learn), LANE_INPUT);
        act_push(self, menu_listen(learn->ui, &learn->menu), LANE_INPUT);
        ui_animate(learn->ui, opening_forwards(learn->opening));
        for (;;) {
            ACT_AWAIT(self, next_choice(learn));
            if (act_awaited(self) == LEARN_LEAVE) {
                return;
            }
            obey(learn, act_awaited(self));
        }
    }
}

/* However the screen ends, it retraces its opening from wherever that has got to. */
static void close_screen(act screen, void *user) {
    struct learn *learn = user;
    act_observe(screen.world, NULL, NULL);
    ui_animate(learn->ui, opening_backwards(learn->opening));
}

act learn_open(struct learn *learn, int number) {
    if (number >= 1 && number <= learn->contents.menu.count) {
        learn->number = number;
    }
    act_cancel(learn->screen);
    learn->screen = act_name(act_script(learn->ui->world, run_screen, learn), "Learn");
    return act_block(act_on(learn->screen, ACT_FINISHED, close_screen, learn));
}

/* ---- Making it ---- */

static act coming_in(act_world *world, struct learn *learn) {
    act ground = act_fade(world, &learn->shown, 1, SECONDS_QUICK);
    act panels = act_tween_to(world, &learn->panels_shown, 1, SECONDS_FADE + 2 * SECONDS_STAGGER);
    return act_stagger(2 * SECONDS_STAGGER, ground, act_ease(panels, ACT_EASE_OUT_CUBIC));
}

static void fill_menus(struct learn *learn) {
    struct button buttons[LEARN_CHOICES] = {
        [LEARN_LEAVE] = {.icon = ICON_CROSS, .key = KEY_ESCAPE, .pad_button = PAD_B},
        [LEARN_PREVIOUS] = {.icon = ICON_LEFT, .key = KEY_LEFT, .pad_button = PAD_LEFT},
        [LEARN_CONTENTS] = {.icon = ICON_LEVELS, .key = 'l'},
        [LEARN_NEXT] = {.icon = ICON_RIGHT, .key = KEY_RIGHT, .pad_button = PAD_RIGHT},
        [LEARN_REPLAY] = {"Replay", .key = 'r', .pad_button = PAD_Y},
        [LEARN_SPEED] = {speeds[0].label, .key = 's', .pad_button = PAD_RIGHT_TRIGGER},
        [LEARN_TURN_PAGE] = {.key = 'v', .pad_button = PAD_START},
    };
    learn->menu.focus_is_elsewhere = true;
    for (int choice = 0; choice < LEARN_CHOICES; choice++) {
        buttons[choice].choice = choice;
        buttons[choice].compact = true;
        menu_add(&learn->menu, buttons[choice]);
    }
    modal_init(&learn->contents, learn->ui, "Lessons", (struct point){0});
    learn->contents.lay_out = learn_lay_out_contents;
    learn->contents.draw = learn_draw_contents;
    learn->contents.screen = &learn->contents;
    for (int i = 0; learn->lessons[i]; i++) {
        struct button entry = {lesson_title(learn->lessons[i]), .choice = i + 1};
        menu_add(&learn->contents.menu, entry);
    }
}

struct learn *learn_create(struct ui *ui, const struct lesson *const *lessons) {
    struct learn *learn = calloc(1, sizeof *learn);
    if (learn) {
        learn->ui = ui;
        learn->lessons = lessons;
        learn->number = 1;
        learn->opening = act_name(act_timeline(coming_in(ui->world, learn)), "Learn");
        fill_menus(learn);
    }
    return learn;
}

void learn_destroy(struct learn *learn) {
    free(learn->run.scene);
    free(learn);
}

int learn_lesson_number(const struct learn *learn) {
    return act_is_finished(learn->screen) ? 0 : learn->number;
}

bool learn_covers_canvas(const struct learn *learn) {
    return learn->shown == 1;
}
