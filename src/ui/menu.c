/* Layout, focus, presses and the slide of a group of buttons. */
#include "ui/menu.h"

#include "ui/presses.h"

#include <math.h>

#define SECONDS_TO_SLIDE_IN 0.24
#define SECONDS_TO_PRESS 0.25
#define SECONDS_TO_REACT 0.7
#define LONGEST_STAGGER 0.16 /* seconds from the first button's start to the last one's */

void menu_add(struct menu *menu, struct button button) {
    if (menu->count < MENU_CAPACITY) {
        menu->buttons[menu->count++] = button;
    }
}

struct button *menu_find(struct menu *menu, int choice) {
    for (int i = 0; i < menu->count; i++) {
        if (menu->buttons[i].choice == choice) {
            return &menu->buttons[i];
        }
    }
    return NULL;
}

int buttons_shown(const struct button *buttons, int count) {
    int shown = 0;
    for (int i = 0; i < count; i++) {
        shown += !buttons[i].hidden;
    }
    return shown;
}

void buttons_arrange(struct button *buttons, int count, int columns, struct rect area) {
    int shown = buttons_shown(buttons, count);
    columns = (int)clamp((float)shown, 1, (float)columns);
    int rows = (shown + columns - 1) / columns;
    bool is_tight = area.width / (float)columns < 2 * TARGET_SIZE ||
                    (rows > 1 && area.height / (float)rows < BUTTON_HEIGHT);
    float gap = is_tight ? GAP / 4 : GAP;
    float width = (area.width + gap) / (float)columns;
    float height = (area.height + gap) / (float)rows;
    for (int i = 0, cell = 0; i < count; cell += !buttons[i++].hidden) {
        int row = cell / columns;
        buttons[i].rect = (struct rect){area.x + (float)(cell % columns) * width,
                                        area.y + (float)row * height, width - gap, height - gap};
    }
}

void menu_spread(struct menu *menu, struct rect area) {
    buttons_arrange(menu->buttons, menu->count, MENU_CAPACITY, area);
}

struct point press_direction(const struct input *input) {
    struct press press = input_peek(input);
    int key = press.modifiers == 0 ? press.key : KEY_NONE;
    int across = (key == KEY_RIGHT || key == PAD_RIGHT) - (key == KEY_LEFT || key == PAD_LEFT);
    int down = (key == KEY_DOWN || key == PAD_DOWN) - (key == KEY_UP || key == PAD_UP);
    return (struct point){(float)across, (float)down};
}

static int nearest_towards(const struct menu *menu, struct point direction) {
    struct point from = rect_center(menu->buttons[menu->focus].rect);
    int nearest = MENU_NOTHING;
    float least = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        struct point to = rect_center(menu->buttons[i].rect);
        float ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
        float aside = fabsf((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
        float distance = ahead + 8 * aside; /* straight ahead beats near but off to one side */
        /* Left and right do not stray into a row of small buttons. */
        bool strays = menu->buttons[i].compact && direction.x != 0 && aside > GAP;
        if (ahead > GAP && distance < least && !strays && !menu->buttons[i].hidden) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void button_press(struct ui *ui, struct button *button) {
    ui_animate(ui, ui_flash(ui, &button->press, 1, SECONDS_TO_PRESS));
    sound_play(ui->sound, SOUND_PRESS);
}

/* By a click, by its shortcut or, if it has the focus, by Enter, A or perhaps Space. */
static bool take_press(struct ui *ui, const struct menu *menu, struct button *button,
                       bool has_focus) {
    struct rect rect = button_rect(ui, button);
    button->is_hovered = ui_is_pointed_at(ui, rect) && !button->disabled;
    button->is_focused = has_focus && input_last_device(ui->input) != DEVICE_MOUSE;
    return ui_take_click(ui, button, rect, (1 - menu->faded) * (1 - button->faded)) ||
           input_take_either(ui->input, button->key, button->pad_button) ||
           (has_focus && input_take_either(ui->input, KEY_ENTER, PAD_A)) ||
           (has_focus && menu->takes_space && input_take(ui->input, KEY_SPACE));
}

int menu_update(struct ui *ui, struct menu *menu, bool has_focus) {
    int next = has_focus ? nearest_towards(menu, press_direction(ui->input)) : MENU_NOTHING;
    if (next != MENU_NOTHING) {
        input_take_any(ui->input);
        menu->focus = next;
        sound_play(ui->sound, SOUND_FOCUS);
    }
    bool is_click = input_peek(ui->input).key == MOUSE_LEFT;
    int pressed = MENU_NOTHING;
    for (int i = 0; i < menu->count; i++) {
        struct button *button = &menu->buttons[i];
        if (button->hidden || !take_press(ui, menu, button, has_focus && i == menu->focus)) {
            continue;
        }
        if (button->disabled) {
            sound_play(ui->sound, SOUND_REFUSE);
        } else {
            button_press(ui, button);
            pressed = i;
        }
    }
    if (is_click && pressed != MENU_NOTHING) {
        menu->focus = pressed;
    }
    return pressed;
}

/* The menu's own address is its event. */
void menu_choose(struct ui *ui, struct menu *menu, int choice) {
    act_emit(ui->world, menu, choice);
}

act menu_choice(struct ui *ui, struct menu *menu) {
    return act_name(act_wait_event(ui->world, menu), "wait for a choice");
}

static void work_menu(void *user) {
    struct menu *menu = user;
    struct ui *ui = menu->ui;
    if (menu->hints) {
        ui->hints = menu->hints;
    }
    int pressed = menu_update(ui, menu, !menu->focus_is_elsewhere);
    if (pressed != MENU_NOTHING) {
        menu_choose(ui, menu, menu->buttons[pressed].choice);
    }
}

act menu_listen(struct ui *ui, struct menu *menu) {
    menu->ui = ui;
    return ui_poll(ui, "listen to the menu", work_menu, menu);
}

/* All but Space, which is always answered. */
static void drop_shortcuts(void *user) {
    const struct menu *menu = user;
    for (int i = 0; i < menu->count; i++) {
        if (menu->buttons[i].key != KEY_SPACE) {
            input_take_either(menu->ui->input, menu->buttons[i].key, menu->buttons[i].pad_button);
        }
    }
}

act menu_linger(struct menu *menu) {
    return act_race(ui_poll(menu->ui, "drop the last menu's keys", drop_shortcuts, menu),
                    act_wait(menu->ui->world, SECONDS_TO_REACT));
}

static act slide_in(act_world *world, struct button *button) {
    button->offset.x = MENU_HIDDEN_X;
    button->faded = 1;
    /* It overshoots a little, and keeps moving to the end, so that the way back starts at once. */
    act slide = act_ease_bezier(act_tween_to(world, &button->offset.x, 0, SECONDS_TO_SLIDE_IN),
                                0.3f, 0.8f, 0.6f, 1.15f);
    /* The fade is all that shows with reduced motion. */
    act fade = act_fade(world, &button->faded, 0, SECONDS_TO_SLIDE_IN);
    return act_name(act_parallel(slide, act_ease(fade, ACT_EASE_OUT_CUBIC)), button->label);
}

act menu_opening(struct ui *ui, struct menu *menu) {
    act slides[MENU_CAPACITY];
    for (int i = 0; i < menu->count; i++) {
        slides[i] = slide_in(ui->world, &menu->buttons[i]);
    }
    double gap = fmin(SECONDS_STAGGER, LONGEST_STAGGER / fmax(menu->count - 1, 1));
    act all = act_stagger_n(ui->world, slides, (size_t)menu->count, gap);
    return act_name(act_timeline(all), "the menu slides in");
}

void menu_draw(const struct ui *ui, const struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        const struct button *button = &menu->buttons[i];
        if (button->faded < 1 && !button->hidden) {
            draw_push(ui->canvas, 0, 0, 1 - button->faded);
            button_draw(ui, button);
            xray_object(ui, button_rect(ui, button), "", menu, 1); /* and who awaits its event */
            draw_pop(ui->canvas);
        }
    }
}
