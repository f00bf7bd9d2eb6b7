/* What presses and drags do to a knob's field, and how its tile looks. */
#include "ui/learn/screen.h"

#include <math.h>

#define PRESSES_ACROSS_A_SLIDER 16.0 /* at most */
#define TILE_PADDING 10.0f
#define SWITCH_WIDTH 32.0f
#define SWITCH_HEIGHT 18.0f
#define HANDLE_WIDTH 4.0f
#define GRIP_WIDTH 14.0f
#define ROOM_FOR_TWO_WORDS 76.0f

void knobs_open(struct ui *ui, struct knobs *knobs, const struct lesson_run *run) {
    const struct button shortcuts[LESSON_MAX_KNOBS] = {{.key = KEY_SPACE, .primary = true},
                                                       {.key = 'x', .pad_button = PAD_X}};
    act_forget(ui->world, knobs, sizeof *knobs);
    *knobs = (struct knobs){.run = run};
    for (int i = 0; i < run->lesson->knob_count; i++) {
        const struct knob *knob = &run->lesson->knobs[i];
        struct button tile = knob->kind == KNOB_BUTTON ? shortcuts[i] : (struct button){0};
        tile.label = knob->label;
        tile.compact = true;
        menu_add(&knobs->tiles, tile);
    }
}

/* More than two tiles take two rows, of which the first is the fuller. */
float knobs_lay_out(struct knobs *knobs, struct rect area) {
    int count = knobs->tiles.count;
    int above = count > 2 ? (count + 1) / 2 : count;
    struct rect row = rect_cut_top(&area, TARGET_SIZE);
    buttons_arrange(knobs->tiles.buttons, above, above, row);
    if (above == count) {
        return TARGET_SIZE;
    }
    row.y += TARGET_SIZE + GAP;
    buttons_arrange(knobs->tiles.buttons + above, count - above, count - above, row);
    return 2 * TARGET_SIZE + GAP;
}

struct phrase knob_value(const struct lesson_run *run, const struct knob *knob) {
    const void *field = knob_field(run, knob);
    if (knob->kind == KNOB_SLIDER) {
        int decimals = (knob->notch < 1) + (knob->notch < 0.1);
        return phrase_of("%.*f%s", decimals, *(const double *)field, knob->unit ? knob->unit : "");
    }
    if (knob->kind == KNOB_TOGGLE) {
        return phrase_of("%s", *(const bool *)field ? "true" : "false");
    }
    return (struct phrase){""};
}

/* ---- Changing the focused knob's field. Each of these returns whether it did. ---- */

static const struct knob *focused(const struct knobs *knobs) {
    return &knobs->run->lesson->knobs[knobs->tiles.focus];
}

static bool set_slider(const struct knobs *knobs, double wanted) {
    const struct knob *knob = focused(knobs);
    double *value = knob_field(knobs->run, knob);
    double before = *value;
    *value = fmin(fmax(round(wanted / knob->notch) * knob->notch, knob->lowest), knob->highest);
    return fabs(*value - before) > knob->notch / 2;
}

/* Swaps a step with its neighbour, and each slides to its new place. The focus goes with it. */
static bool move_step(struct ui *ui, struct knobs *knobs, int way) {
    const struct knob *knob = focused(knobs);
    int next = knobs->tiles.focus + way;
    if (way == 0 || next < 0 || next == knobs->tiles.count || knob[way].kind != KNOB_STEP) {
        return false;
    }
    struct step *step = knob_field(knobs->run, knob);
    struct step *neighbour = knob_field(knobs->run, &knob[way]);
    struct step moved = *step;
    *step = *neighbour;
    *neighbour = moved;

    struct button *from = &knobs->tiles.buttons[knobs->tiles.focus];
    struct button *to = from + way;
    ui_animate(ui, ui_flash(ui, &from->offset.x, to->rect.x - from->rect.x, SECONDS_FADE));
    ui_animate(ui, ui_flash(ui, &to->offset.x, from->rect.x - to->rect.x, SECONDS_FADE));
    knobs->tiles.focus = next;
    return true;
}

static bool press(const struct knobs *knobs, const struct knob *knob) {
    if (knob->kind == KNOB_TOGGLE) {
        bool *is_on = knob_field(knobs->run, knob);
        *is_on = !*is_on;
    } else if (knob->kind == KNOB_STEP) {
        struct step *step = knob_field(knobs->run, knob);
        step->blocks = !step->blocks;
    }
    return knob->kind != KNOB_SLIDER;
}

/* A step that is let go without a drag has been pressed. */
static bool follow_pointer(struct ui *ui, struct knobs *knobs) {
    const struct knob *knob = focused(knobs);
    struct mouse mouse = input_mouse(ui->input);
    knobs->is_held = mouse.is_down;
    if (!mouse.is_down && !input_take(ui->input, MOUSE_LEFT_RELEASED)) {
        return false;
    }
    struct rect tile = knobs->tiles.buttons[knobs->tiles.focus].rect;
    float x = mouse.position.x - tile.x;
    if (knob->kind == KNOB_SLIDER) {
        double along = (x - TILE_PADDING) / (tile.width - 2 * TILE_PADDING);
        return set_slider(knobs, knob->lowest + along * (knob->highest - knob->lowest));
    }
    if (mouse.is_dragging) {
        return move_step(ui, knobs, (x > tile.width + GAP) - (x < -GAP));
    }
    return !mouse.is_down && press(knobs, knob);
}

/* Left and right change a slider or move a step. Otherwise an arrow goes to the next tile. */
static bool take_arrow(struct ui *ui, struct knobs *knobs, struct point way) {
    const struct knob *knob = focused(knobs);
    knobs->is_held = false;
    input_take_any(ui->input);
    sound_play(ui->sound, SOUND_FOCUS);
    if (way.x != 0 && knob->kind == KNOB_SLIDER) {
        double notches = (knob->highest - knob->lowest) / knob->notch;
        const double *value = knob_field(knobs->run, knob);
        double nudge = ceil(notches / PRESSES_ACROSS_A_SLIDER) * knob->notch;
        return set_slider(knobs, *value + way.x * nudge);
    }
    if (way.x != 0 && knob->kind == KNOB_STEP) {
        return move_step(ui, knobs, (int)way.x);
    }
    struct menu *tiles = &knobs->tiles;
    tiles->focus = (tiles->focus + (int)(way.x + way.y) + tiles->count) % tiles->count;
    return false;
}

/* ---- Every frame ---- */

static void take_focus_key(struct ui *ui, struct knobs *knobs) {
    if (input_take_either(ui->input, 't', PAD_LEFT_TRIGGER) ||
        (knobs->has_focus && input_take_either(ui->input, KEY_ESCAPE, PAD_B))) {
        knobs->has_focus = !knobs->has_focus;
        sound_play(ui->sound, knobs->has_focus ? SOUND_FOCUS : SOUND_BACK);
    } else if (input_last_device(ui->input) == DEVICE_MOUSE) {
        knobs->has_focus = false; /* its ring no longer shows */
    }
    struct button *first = &knobs->tiles.buttons[0]; /* A is for the focused tile, if any is */
    first->pad_button = first->primary && !knobs->has_focus ? PAD_A : KEY_NONE;
}

const struct knob *knobs_update(struct ui *ui, struct knobs *knobs) {
    take_focus_key(ui, knobs);
    struct point way = press_direction(ui->input);
    if (knobs->has_focus && (way.x != 0 || way.y != 0)) {
        return take_arrow(ui, knobs, way) ? focused(knobs) : NULL;
    }
    bool is_click = input_peek(ui->input).key == MOUSE_LEFT;
    int pressed = menu_update(ui, &knobs->tiles, knobs->has_focus);
    if (pressed != MENU_NOTHING) {
        const struct knob *knob = &knobs->run->lesson->knobs[pressed];
        knobs->is_held = is_click && (knob->kind == KNOB_SLIDER || knob->kind == KNOB_STEP);
        if (!knobs->is_held) {
            return press(knobs, knob) ? knob : NULL;
        }
    }
    return knobs->is_held && follow_pointer(ui, knobs) ? focused(knobs) : NULL;
}

/* ---- Faces. Each takes its part of `*area`, and leaves the rest for the label. Whatever can be
 * changed is gold, here and in the code. ---- */

static void draw_toggle(const struct ui *ui, const bool *is_on, struct rect *area) {
    struct point middle = rect_center(rect_cut_right(area, SWITCH_WIDTH));
    struct rect track = rect_around(middle, SWITCH_WIDTH, SWITCH_HEIGHT);
    slider_draw(ui, track, ui_glow(ui, is_on, *is_on), color_faded(COLOR_GOLD, 0.7f));
}

static void draw_slider(const struct ui *ui, const struct lesson_run *run, const struct knob *knob,
                        struct rect *area) {
    double value = *(const double *)knob_field(run, knob);
    double share = (value - knob->lowest) / (knob->highest - knob->lowest);
    struct rect track = rect_cut_bottom(area, GAP);
    track.height = 3;
    slider_draw(ui, track, (float)share, COLOR_GOLD);

    struct text_style style = text_right(text_bold(TEXT_SMALL, COLOR_GOLD));
    rect_cut_right(area, draw_text_in(ui->canvas, knob_value(run, knob).text, *area, style));
}

/* As on the lanes, a bar blocks and dashes do not. */
static void draw_step(const struct ui *ui, bool blocks, struct rect face, struct rect *area) {
    struct point grip = rect_center(rect_cut_left(area, GRIP_WIDTH));
    for (int row = -1; row <= 1; row++) {
        float y = grip.y + 4 * (float)row;
        struct point dots[] = {{grip.x - 6, y}, {grip.x - 2, y}};
        draw_dots(ui->canvas, dots, 2, 2, COLOR_MUTED);
    }
    if (!blocks) {
        draw_dashed_outline(ui->canvas, face, RADIUS_CONTROL, 1, COLOR_GOLD);
        return;
    }
    struct point middle = rect_center(rect_cut_right(area, HANDLE_WIDTH));
    draw_rect(ui->canvas, rect_around(middle, HANDLE_WIDTH, face.height - TILE_PADDING),
              HANDLE_WIDTH / 2, COLOR_GOLD);
    rect_cut_right(area, GAP / 2);
    if (area->width >= ROOM_FOR_TWO_WORDS) {
        draw_text_in(ui->canvas, "blocks", *area, text_right(text_bold(TEXT_TINY, COLOR_GOLD)));
    }
}

void knobs_draw(const struct ui *ui, const struct knobs *knobs) {
    for (int i = 0; i < knobs->tiles.count; i++) {
        const struct knob *knob = &knobs->run->lesson->knobs[i];
        if (knob->kind == KNOB_BUTTON) {
            button_draw(ui, &knobs->tiles.buttons[i]);
            continue;
        }
        struct rect face = button_draw_body(ui, &knobs->tiles.buttons[i]);
        struct rect area =
            rect_around(rect_center(face), face.width - 2 * TILE_PADDING, face.height);
        const char *label = knob->label;
        if (knob->kind == KNOB_TOGGLE) {
            draw_toggle(ui, knob_field(knobs->run, knob), &area);
        } else if (knob->kind == KNOB_SLIDER) {
            draw_slider(ui, knobs->run, knob, &area);
        } else {
            const struct step *step = knob_field(knobs->run, knob);
            draw_step(ui, step->blocks, face, &area);
            label = step->name;
        }
        draw_text_in(ui->canvas, label, area, text_regular(TEXT_SMALL, COLOR_TEXT));
    }
}
