/* Focus, layout and the slide of a group of buttons. */
#include "ui/menu.h"

#include <math.h>

void menu_add(struct menu *menu, struct button button) {
    if (menu->count < MENU_CAPACITY) {
        menu->buttons[menu->count++] = button;
    }
}

void menu_stack(struct menu *menu, struct rect area) {
    for (int i = 0; i < menu->count; i++) {
        menu->buttons[i].rect = rect_cut_top(&area, BUTTON_HEIGHT);
        rect_cut_top(&area, GAP);
    }
}

void menu_spread(struct menu *menu, struct rect area) {
    float width = (area.width + 2 * GAP) / (float)menu->count - 2 * GAP;
    for (int i = 0; i < menu->count; i++) {
        menu->buttons[i].rect = rect_cut_left(&area, width);
        rect_cut_left(&area, 2 * GAP);
    }
}

struct point press_direction(const struct input *input) {
    struct press press = input_peek(input);
    switch (press.modifiers == 0 ? press.key : KEY_NONE) {
    case KEY_LEFT:
    case PAD_LEFT:
        return (struct point){-1, 0};
    case KEY_RIGHT:
    case PAD_RIGHT:
        return (struct point){1, 0};
    case KEY_UP:
    case PAD_UP:
        return (struct point){0, -1};
    case KEY_DOWN:
    case PAD_DOWN:
        return (struct point){0, 1};
    default:
        return (struct point){0, 0};
    }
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
        if (ahead > GAP && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void move_focus(struct ui *ui, struct menu *menu) {
    int next = nearest_towards(menu, press_direction(ui->input));
    if (next != MENU_NOTHING) {
        input_take_any(ui->input);
        menu->focus = next;
        sound_play(ui->sound, SOUND_FOCUS);
    }
}

int menu_update(struct ui *ui, struct menu *menu, bool has_focus) {
    if (has_focus) {
        move_focus(ui, menu);
    }
    bool is_click = input_peek(ui->input).key == MOUSE_LEFT;
    int pressed = MENU_NOTHING;
    for (int i = 0; i < menu->count; i++) {
        if (button_update(ui, &menu->buttons[i], has_focus && i == menu->focus)) {
            pressed = i;
        }
    }
    if (is_click && pressed != MENU_NOTHING) {
        menu->focus = pressed;
    }
    return pressed;
}

int menu_update_modal(struct ui *ui, struct menu *menu) {
    if (input_take(ui->input, KEY_SPACE)) {
        button_press(ui, &menu->buttons[menu->focus]);
        return menu->focus;
    }
    return menu_update(ui, menu, true);
}

void menu_rest(struct ui *ui, struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        button_rest(ui, &menu->buttons[i]);
    }
}

void menu_hide(struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        menu->buttons[i].offset.x = MENU_HIDDEN_X;
    }
}

/* It overshoots, like ACT_EASE_OUT_BACK, but by too little to leave its panel. */
static act ease_arriving(act slide) {
    return act_ease_bezier(slide, 0.25f, 1.3f, 0.5f, 1);
}

static act ease_leaving(act slide) {
    return act_ease(slide, ACT_EASE_IN_QUAD);
}

static act slide_to(struct ui *ui, struct menu *menu, float x, double seconds, act (*ease)(act)) {
    act slides[MENU_CAPACITY];
    for (int i = 0; i < menu->count; i++) {
        struct point *offset = &menu->buttons[i].offset;
        act slide = act_move_by(ui->world, &offset->x, &offset->y, x - offset->x, 0, seconds);
        slides[i] = act_name(ease(slide), menu->buttons[i].label);
    }
    return act_stagger_n(ui->world, slides, (size_t)menu->count, SECONDS_STAGGER);
}

act menu_slide_in(struct ui *ui, struct menu *menu) {
    return act_name(slide_to(ui, menu, 0, SECONDS_SLIDE, ease_arriving), "menu slides in");
}

act menu_slide_out(struct ui *ui, struct menu *menu) {
    act slide = slide_to(ui, menu, MENU_HIDDEN_X, SECONDS_FADE, ease_leaving);
    return act_name(slide, "menu slides out");
}

void menu_draw(const struct ui *ui, const struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        /* A button fades as it leaves, which is all that shows with reduced motion. */
        float opacity = clamp(1 - menu->buttons[i].offset.x / MENU_HIDDEN_X, 0, 1);
        draw_push(ui->canvas, 0, 0, opacity);
        button_draw(ui, &menu->buttons[i]);
        draw_pop(ui->canvas);
    }
}
