/* The tray's keys and gamepad buttons, and the hints that name them. The palette has its own. */
#include "game/tray/tray.h"

static void go_to_zone(struct tray *tray, int zone) {
    tray->zone = (enum zone)zone;
    sound_play(tray->ui->sound, SOUND_FOCUS);
}

/* The cursor goes by so many cards, as far as its lane's head. One step more leads to the menu. */
static void step_across(struct tray *tray, int cards) {
    struct slot to = {tray->cursor.lane, tray->cursor.index + cards};
    if (to.index < -1 && cards == -1) {
        go_to_zone(tray, ZONE_MENU);
    } else {
        sound_play(tray->ui->sound, SOUND_FOCUS);
        edit_select(tray, (struct slot){to.lane, to.index < -1 ? -1 : to.index});
    }
}

/* The level's next lane down (1) or up (-1) from the cursor. From the last, that is the first. */
static int next_lane(const struct tray *tray, int way) {
    int lane = tray->cursor.lane;
    do {
        lane = (lane + way + PLAN_LANES) % PLAN_LANES;
    } while (!allowance_has_lane(&tray->editor.allowance, lane));
    return lane;
}

/* From the end of one lane it goes to the end of the next, ready to add more. */
static void step_down(struct tray *tray, int way) {
    struct slot from = tray->cursor;
    bool is_at_end = from.index == tray->editor.plan.lanes[from.lane].count - 1;
    struct slot to = {next_lane(tray, way), is_at_end ? LANE_MAX_CARDS : from.index};
    if ((to.lane - from.lane) * way > 0) {
        sound_play(tray->ui->sound, SOUND_FOCUS);
        edit_select(tray, to);
    } else if (way > 0) {
        go_to_zone(tray, ZONE_PALETTE);
    }
}

static void carry_across(struct tray *tray, int cards) {
    edit_move(tray, tray->cursor, (struct slot){tray->cursor.lane, tray->cursor.index + cards});
}

static void carry_down(struct tray *tray, int way) {
    edit_move(tray, tray->cursor, (struct slot){next_lane(tray, way), tray->cursor.index});
}

static void show_shift(struct tray *tray, int shift) {
    if (shift < tray->stage->level.shift_count) {
        stage_show_shift(tray->stage, shift);
    }
}

static void turn_shift(struct tray *tray, int shifts) {
    show_shift(tray, (tray->stage->shift + shifts) % tray->stage->level.shift_count);
}

static const struct binding {
    enum zone zone;
    int modifiers, key, pad_button;
    void (*obey)(struct tray *tray, int argument);
    int argument;
} BINDINGS[] = {
    {ZONE_ANY, MODIFIER_CONTROL, 'z', KEY_NONE, edit_use, TOOL_UNDO},
    {ZONE_ANY, MODIFIER_CONTROL | MODIFIER_SHIFT, 'z', KEY_NONE, edit_use, TOOL_REDO},
    {ZONE_ANY, MODIFIER_CONTROL, 'y', KEY_NONE, edit_use, TOOL_REDO},
    {ZONE_ANY, MODIFIER_SHIFT, KEY_LEFT, PAD_LEFT_SHOULDER, carry_across, -1},
    {ZONE_ANY, MODIFIER_SHIFT, KEY_RIGHT, PAD_RIGHT_SHOULDER, carry_across, 1},
    {ZONE_ANY, MODIFIER_SHIFT, KEY_UP, KEY_NONE, carry_down, -1},
    {ZONE_ANY, MODIFIER_SHIFT, KEY_DOWN, PAD_RIGHT_TRIGGER, carry_down, 1},
    {ZONE_ANY, 0, KEY_BACKSPACE, KEY_NONE, edit_use, TOOL_REMOVE},
    {ZONE_ANY, 0, KEY_HOME, KEY_NONE, step_across, -LANE_MAX_CARDS},
    {ZONE_ANY, 0, KEY_END, KEY_NONE, step_across, LANE_MAX_CARDS},
    {ZONE_ANY, 0, 'v', PAD_LOOK_DOWN, turn_shift, 1},
    {ZONE_ANY, 0, '1', KEY_NONE, show_shift, 0},
    {ZONE_ANY, 0, '2', KEY_NONE, show_shift, 1},
    {ZONE_ANY, 0, '3', KEY_NONE, show_shift, 2},
    {ZONE_MENU, 0, KEY_RIGHT, PAD_RIGHT, go_to_zone, ZONE_LANES},
    {ZONE_LANES, 0, KEY_LEFT, PAD_LEFT, step_across, -1},
    {ZONE_LANES, 0, KEY_RIGHT, PAD_RIGHT, step_across, 1},
    {ZONE_LANES, 0, KEY_UP, PAD_UP, step_down, -1},
    {ZONE_LANES, 0, KEY_DOWN, PAD_DOWN, step_down, 1},
    {ZONE_LANES, 0, KEY_ENTER, PAD_A, go_to_zone, ZONE_PALETTE},
    {ZONE_LANES, 0, KEY_ESCAPE, PAD_B, go_to_zone, ZONE_MENU},
    {ZONE_PALETTE, 0, KEY_UP, PAD_UP, go_to_zone, ZONE_LANES},
    {ZONE_PALETTE, 0, KEY_ESCAPE, PAD_B, go_to_zone, ZONE_LANES},
};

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

void keys_obey(struct tray *tray) {
    static const struct hint *const HINTS[] = {
        [ZONE_MENU] = MENU_HINTS, [ZONE_LANES] = LANE_HINTS, [ZONE_PALETTE] = PALETTE_HINTS};
    struct input *input = tray->ui->input;
    for (size_t i = 0; i < sizeof BINDINGS / sizeof *BINDINGS; i++) {
        const struct binding *binding = &BINDINGS[i];
        if (binding->zone != ZONE_ANY && binding->zone != tray->zone) {
            continue;
        }
        bool has_key = binding->modifiers != 0
                           ? input_take_with(input, binding->key, binding->modifiers)
                           : input_take(input, binding->key);
        if (has_key || input_take(input, binding->pad_button)) {
            binding->obey(tray, binding->argument);
        }
    }
    tray->ui->hints = input_last_device(input) == DEVICE_MOUSE ? MOUSE_HINTS : HINTS[tray->zone];
}
