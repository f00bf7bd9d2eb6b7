/* Where the tiles go, and what presses and drags do to a knob's field. */
#include "ui/learn/screen.h"

#include "ui/menu.h"

#include <math.h>

#define TILE_GAP 6.0f
#define PRESSES_ACROSS_A_SLIDER 16.0 /* at most */

void knob_panel_open(struct ui *ui, struct knob_panel *panel, const struct lesson_run *run) {
    const struct button shortcuts[] = {{.key = KEY_SPACE, .pad_button = PAD_A, .primary = true},
                                       {.key = 'x', .pad_button = PAD_X}};
    size_t shortcuts_given = 0;
    act_forget(ui->world, panel, sizeof *panel);
    *panel = (struct knob_panel){.run = run};
    for (int i = 0; i < LESSON_MAX_KNOBS && run->lesson->knobs[i].label; i++) {
        const struct knob *knob = &run->lesson->knobs[i];
        for (int step = 0; step < (knob->kind == KNOB_STEPS ? STEP_COUNT : 1); step++) {
            struct tile *tile = &panel->tiles[panel->count++];
            *tile = (struct tile){.knob = knob, .step = step};
            if (knob->kind == KNOB_BUTTON &&
                shortcuts_given < sizeof shortcuts / sizeof *shortcuts) {
                tile->button = shortcuts[shortcuts_given++];
            }
            tile->button.label = knob->label;
            tile->button.compact = true;
        }
    }
}

/* Tiles go two to a row, but five fit in two rows: so three steps have the first to themselves. */
float knob_panel_lay_out(struct knob_panel *panel, struct rect area, float tile_height) {
    float y = area.y;
    for (int first = 0; first < panel->count; y += tile_height + TILE_GAP) {
        int left = panel->count - first;
        int count = left == 1 ? 1 : 2 + (left == 5);
        float pitch = (area.width + TILE_GAP) / (float)count;
        for (int i = 0; i < count; i++) {
            panel->tiles[first++].button.rect =
                (struct rect){area.x + pitch * (float)i, y, pitch - TILE_GAP, tile_height};
        }
    }
    return y - TILE_GAP - area.y;
}

/* ---- Changing a field. Each of these returns whether it did. ---- */

static bool set_slider(const struct knob_panel *panel, const struct knob *knob, double wanted) {
    double *value = knob_field(panel->run, knob);
    double before = *value;
    *value = fmin(fmax(round(wanted / knob->notch) * knob->notch, knob->lowest), knob->highest);
    return fabs(*value - before) > knob->notch / 2;
}

static bool nudge_slider(const struct knob_panel *panel, const struct knob *knob, int way) {
    double notches = ceil((knob->highest - knob->lowest) / knob->notch / PRESSES_ACROSS_A_SLIDER);
    const double *value = knob_field(panel->run, knob);
    return set_slider(panel, knob, *value + way * notches * knob->notch);
}

static void slide_home(struct ui *ui, struct tile *tile, float from) {
    ui_animate(ui, ui_flash(ui, &tile->button.offset.x, from, SECONDS_FADE));
}

/* Swaps a step with its neighbour. The focus goes with it. */
static bool move_step(struct ui *ui, struct knob_panel *panel, struct tile *tile, int way) {
    if (way == 0 || tile->step + way < 0 || tile->step + way >= STEP_COUNT) {
        return false;
    }
    struct tile *neighbour = tile + way;
    struct step *steps = knob_field(panel->run, tile->knob);
    struct step moved = steps[tile->step];
    steps[tile->step] = steps[neighbour->step];
    steps[neighbour->step] = moved;

    float distance = neighbour->button.rect.x - tile->button.rect.x;
    slide_home(ui, tile, distance);
    slide_home(ui, neighbour, -distance);
    panel->focus = (int)(neighbour - panel->tiles);
    return true;
}

static bool press(const struct knob_panel *panel, const struct tile *tile) {
    if (tile->knob->kind == KNOB_TOGGLE) {
        bool *is_on = knob_field(panel->run, tile->knob);
        *is_on = !*is_on;
    } else if (tile->knob->kind == KNOB_STEPS) {
        struct step *steps = knob_field(panel->run, tile->knob);
        steps[tile->step].blocks = !steps[tile->step].blocks;
    }
    return tile->knob->kind != KNOB_SLIDER;
}

/* ---- The mouse, or a finger ---- */

static bool drag_slider(const struct knob_panel *panel, const struct tile *tile, float x) {
    const struct knob *knob = tile->knob;
    struct rect track = rect_inset(tile->button.rect, TILE_PADDING);
    double along = (x - track.x) / track.width;
    return set_slider(panel, knob, knob->lowest + along * (knob->highest - knob->lowest));
}

static bool drag_step(struct ui *ui, struct knob_panel *panel, float x) {
    bool has_moved = false;
    for (;;) {
        struct rect rect = panel->held->button.rect;
        int way = (x > rect.x + rect.width + TILE_GAP) - (x < rect.x - TILE_GAP);
        if (!move_step(ui, panel, panel->held, way)) {
            return has_moved;
        }
        panel->held += way;
        has_moved = true;
    }
}

/* A step that is let go without a drag has been pressed. */
static bool follow_pointer(struct ui *ui, struct knob_panel *panel) {
    struct mouse mouse = input_mouse(ui->input);
    bool is_let_go = input_take(ui->input, MOUSE_LEFT_RELEASED);
    bool has_changed = false;
    if (mouse.is_down || is_let_go) {
        if (panel->held->knob->kind == KNOB_SLIDER) {
            has_changed = drag_slider(panel, panel->held, mouse.position.x);
        } else if (mouse.is_dragging) {
            has_changed = drag_step(ui, panel, mouse.position.x);
        } else if (is_let_go) {
            has_changed = press(panel, panel->held);
        }
    }
    if (!mouse.is_down) {
        panel->held = NULL;
    }
    return has_changed;
}

/* ---- Keys and gamepads ---- */

static bool take_arrow(struct ui *ui, struct knob_panel *panel) {
    struct point way = press_direction(ui->input);
    if (way.x == 0 && way.y == 0) {
        return false;
    }
    input_take_any(ui->input);
    sound_play(ui->sound, SOUND_FOCUS);
    struct tile *tile = &panel->tiles[panel->focus];
    if (way.x != 0 && tile->knob->kind == KNOB_SLIDER) {
        return nudge_slider(panel, tile->knob, (int)way.x);
    }
    if (way.x != 0 && tile->knob->kind == KNOB_STEPS) {
        return move_step(ui, panel, tile, (int)way.x);
    }
    panel->focus = (panel->focus + (int)(way.x + way.y) + panel->count) % panel->count;
    return false;
}

static void take_focus_key(struct ui *ui, struct knob_panel *panel) {
    if (input_take_either(ui->input, 't', PAD_LEFT_TRIGGER) ||
        (panel->has_focus && input_take_either(ui->input, KEY_ESCAPE, PAD_B))) {
        panel->has_focus = !panel->has_focus;
        sound_play(ui->sound, panel->has_focus ? SOUND_FOCUS : SOUND_BACK);
    } else if (input_last_device(ui->input) == DEVICE_MOUSE) {
        panel->has_focus = false; /* its ring no longer shows */
    }
}

/* ---- Every frame ---- */

static bool update_tile(struct ui *ui, struct knob_panel *panel, int index, float opacity) {
    struct tile *tile = &panel->tiles[index];
    enum knob_kind kind = tile->knob->kind;
    bool is_click = input_peek(ui->input).key == MOUSE_LEFT;
    if (!button_update(ui, &tile->button, panel->has_focus && index == panel->focus, opacity)) {
        return false;
    }
    if (is_click && (kind == KNOB_SLIDER || kind == KNOB_STEPS)) {
        panel->held = tile;
        return false;
    }
    return press(panel, tile);
}

const struct knob *knob_panel_update(struct ui *ui, struct knob_panel *panel, float opacity) {
    const struct knob *changed = NULL;
    take_focus_key(ui, panel);
    if (panel->has_focus && take_arrow(ui, panel)) {
        changed = panel->tiles[panel->focus].knob;
    }
    /* The focused tile goes first, or the main button would take a gamepad's A from it. */
    for (int i = 0; i < panel->count; i++) {
        int index = (panel->focus + i) % panel->count;
        if (update_tile(ui, panel, index, opacity)) {
            changed = panel->tiles[index].knob;
        }
    }
    if (panel->held) {
        const struct knob *knob = panel->held->knob;
        changed = follow_pointer(ui, panel) ? knob : changed;
    }
    return changed;
}
