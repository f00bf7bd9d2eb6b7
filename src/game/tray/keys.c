/* The tray's keys and gamepad buttons, and the hints that name them. The palette has its own. */
#include "game/tray/edits.h"

/* The cursor goes by so many cards, as far as its lane's head. One step more leads to the menu. */
static void step_across(struct table *table, int cards) {
    struct slot to = {table->tray.cursor.lane, table->tray.cursor.index + cards};
    if (to.index < -1 && cards == -1) {
        edit_go_to_zone(table, ZONE_MENU);
    } else {
        sound_play(table->ui->sound, SOUND_FOCUS);
        edit_select(table, (struct slot){to.lane, to.index < -1 ? -1 : to.index});
    }
}

/* From the end of one lane it goes to the end of the next, ready to add more. */
static void step_down(struct table *table, int rows) {
    const struct editor *editor = &table->tray.editor;
    struct slot from = table->tray.cursor;
    int row = schedule_row(&editor->allowance, from.lane) + rows;
    bool is_at_end = from.index == editor->plan.lanes[from.lane].count - 1;
    if (row >= schedule_row_count(&editor->allowance)) {
        edit_go_to_zone(table, ZONE_PALETTE);
    } else if (row >= 0) {
        sound_play(table->ui->sound, SOUND_FOCUS);
        edit_select(table, (struct slot){schedule_lane(&editor->allowance, row),
                                         is_at_end ? LANE_MAX_CARDS : from.index});
    }
}

static void carry_across(struct table *table, int cards) {
    struct slot from = table->tray.cursor;
    edit_move(table, from, (struct slot){from.lane, from.index + cards});
}

/* Up from the top lane, it comes round to the bottom one. */
static void carry_down(struct table *table, int rows) {
    const struct allowance *allowance = &table->tray.editor.allowance;
    struct slot from = table->tray.cursor;
    int count = schedule_row_count(allowance);
    int row = (schedule_row(allowance, from.lane) + rows + count) % count;
    edit_move(table, from, (struct slot){schedule_lane(allowance, row), from.index});
}

static void turn_shift(struct table *table, int shifts) {
    edit_show_shift(table, (table->stage->shift + shifts) % table->stage->level.shift_count);
}

enum {
    ANYWHERE = -1
};

static const struct binding {
    int zone;
    int modifiers, key, pad_button;
    void (*obey)(struct table *table, int argument);
    int argument;
} BINDINGS[] = {
    {ANYWHERE, MODIFIER_CONTROL, 'z', KEY_NONE, edit_use, TOOL_UNDO},
    {ANYWHERE, MODIFIER_CONTROL | MODIFIER_SHIFT, 'z', KEY_NONE, edit_use, TOOL_REDO},
    {ANYWHERE, MODIFIER_CONTROL, 'y', KEY_NONE, edit_use, TOOL_REDO},
    {ANYWHERE, MODIFIER_SHIFT, KEY_LEFT, PAD_LEFT_SHOULDER, carry_across, -1},
    {ANYWHERE, MODIFIER_SHIFT, KEY_RIGHT, PAD_RIGHT_SHOULDER, carry_across, 1},
    {ANYWHERE, MODIFIER_SHIFT, KEY_UP, KEY_NONE, carry_down, -1},
    {ANYWHERE, MODIFIER_SHIFT, KEY_DOWN, PAD_RIGHT_TRIGGER, carry_down, 1},
    {ANYWHERE, 0, KEY_BACKSPACE, KEY_NONE, edit_use, TOOL_REMOVE},
    {ANYWHERE, 0, KEY_HOME, KEY_NONE, step_across, -LANE_MAX_CARDS},
    {ANYWHERE, 0, KEY_END, KEY_NONE, step_across, LANE_MAX_CARDS},
    {ANYWHERE, 0, 'v', PAD_LOOK_DOWN, turn_shift, 1},
    {ANYWHERE, 0, '1', KEY_NONE, edit_show_shift, 0},
    {ANYWHERE, 0, '2', KEY_NONE, edit_show_shift, 1},
    {ANYWHERE, 0, '3', KEY_NONE, edit_show_shift, 2},
    {ZONE_MENU, 0, KEY_RIGHT, PAD_RIGHT, edit_go_to_zone, ZONE_LANES},
    {ZONE_LANES, 0, KEY_LEFT, PAD_LEFT, step_across, -1},
    {ZONE_LANES, 0, KEY_RIGHT, PAD_RIGHT, step_across, 1},
    {ZONE_LANES, 0, KEY_UP, PAD_UP, step_down, -1},
    {ZONE_LANES, 0, KEY_DOWN, PAD_DOWN, step_down, 1},
    {ZONE_LANES, 0, KEY_ENTER, PAD_A, edit_go_to_zone, ZONE_PALETTE},
    {ZONE_LANES, 0, KEY_ESCAPE, PAD_B, edit_go_to_zone, ZONE_MENU},
    {ZONE_PALETTE, 0, KEY_UP, PAD_UP, edit_go_to_zone, ZONE_LANES},
    {ZONE_PALETTE, 0, KEY_ESCAPE, PAD_B, edit_go_to_zone, ZONE_LANES},
};

static bool take_binding(struct input *input, const struct binding *binding) {
    bool has_key = binding->modifiers != 0
                       ? input_take_with(input, binding->key, binding->modifiers)
                       : input_take(input, binding->key);
    return has_key || input_take(input, binding->pad_button);
}

static const struct hint MENU_HINTS[] = {
    {"Space", "Start", "run"},
    {"Arrows", "D-pad", "move around"},
    {"Enter", "A", "select"},
    {0},
};

static const struct hint LANE_HINTS[] = {
    {"Space", "Start", "run"},
    {"Arrows", "D-pad", "select"},
    {"Enter", "A", "add"},
    {"Del", "Y", "remove"},
    {"Shift+Arrows", "LB RB", "reorder"},
    {NULL, "RT", "to next lane"},
    {",  .", "Right stick", "playhead"},
    {"Esc", "B", "menu"},
    {0},
};

static const struct hint PALETTE_HINTS[] = {
    {"Space", "Start", "run"},           {"Arrows", "D-pad", "choose"}, {"Enter", "A", "use"},
    {",  .", "Right stick", "playhead"}, {"Esc", "B", "back to lanes"}, {0},
};

static const struct hint MOUSE_HINTS[] = {
    {"Space", NULL, "run"},          {"Click", NULL, "add or select"},
    {"Click again", NULL, "change"}, {"Drag", NULL, "a card or the playhead"},
    {"Right-click", NULL, "remove"}, {0},
};

static const struct hint *hints_for(const struct tray *tray) {
    if (input_last_device(tray->ui->input) == DEVICE_MOUSE) {
        return MOUSE_HINTS;
    }
    if (tray->zone == ZONE_MENU) {
        return MENU_HINTS;
    }
    return tray->zone == ZONE_LANES ? LANE_HINTS : PALETTE_HINTS;
}

void keys_obey(struct table *table) {
    for (size_t i = 0; i < sizeof BINDINGS / sizeof *BINDINGS; i++) {
        const struct binding *binding = &BINDINGS[i];
        if ((binding->zone == ANYWHERE || binding->zone == (int)table->tray.zone) &&
            take_binding(table->ui->input, binding)) {
            binding->obey(table, binding->argument);
        }
    }
    table->ui->hints = hints_for(&table->tray);
}
