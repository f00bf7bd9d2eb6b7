/* The tray's keys and buttons, and the hints that name them. The palette has its own. */
#include "game/tray/commands.h"

#include "game/tray/sprites.h"
#include "game/tray/tray_layout.h"
#include "platform/system.h"
#include "ui/hints.h"
#include "ui/presses.h"

enum {
    IN_MENU = 1 << ZONE_MENU,
    IN_LANES = 1 << ZONE_LANES,
    IN_PALETTE = 1 << ZONE_PALETTE,
    ANYWHERE = IN_MENU | IN_LANES | IN_PALETTE
};

static const struct binding {
    int zones;
    int modifiers;
    int key;
    int pad_button;
    int command;
} BINDINGS[] = {
    {ANYWHERE, MODIFIER_CONTROL, 'z', KEY_NONE, TOOL_UNDO},
    {ANYWHERE, MODIFIER_CONTROL | MODIFIER_SHIFT, 'z', KEY_NONE, TOOL_REDO},
    {ANYWHERE, MODIFIER_CONTROL, 'y', KEY_NONE, TOOL_REDO},
    {ANYWHERE, MODIFIER_SHIFT, KEY_LEFT, PAD_LEFT_SHOULDER, COMMAND_CARD_LEFT},
    {ANYWHERE, MODIFIER_SHIFT, KEY_RIGHT, PAD_RIGHT_SHOULDER, COMMAND_CARD_RIGHT},
    {ANYWHERE, MODIFIER_SHIFT, KEY_UP, KEY_NONE, COMMAND_CARD_UP},
    {ANYWHERE, MODIFIER_SHIFT, KEY_DOWN, PAD_RIGHT_TRIGGER, COMMAND_CARD_DOWN},
    {ANYWHERE, 0, KEY_BACKSPACE, KEY_NONE, TOOL_REMOVE},
    {ANYWHERE, 0, KEY_HOME, KEY_NONE, COMMAND_HOME},
    {ANYWHERE, 0, KEY_END, KEY_NONE, COMMAND_END},
    {ANYWHERE, 0, 'v', PAD_LOOK_DOWN, COMMAND_NEXT_SHIFT},
    {ANYWHERE, 0, '1', KEY_NONE, COMMAND_FIRST_SHIFT},
    {ANYWHERE, 0, '2', KEY_NONE, COMMAND_FIRST_SHIFT + 1},
    {ANYWHERE, 0, '3', KEY_NONE, COMMAND_FIRST_SHIFT + 2},
    {IN_MENU, 0, KEY_RIGHT, PAD_RIGHT, COMMAND_TO_LANES},
    {IN_LANES, 0, KEY_LEFT, PAD_LEFT, COMMAND_LEFT},
    {IN_LANES, 0, KEY_RIGHT, PAD_RIGHT, COMMAND_RIGHT},
    {IN_LANES, 0, KEY_UP, PAD_UP, COMMAND_UP},
    {IN_LANES, 0, KEY_DOWN, PAD_DOWN, COMMAND_DOWN},
    {IN_LANES, 0, KEY_ENTER, PAD_A, COMMAND_TO_PALETTE},
    {IN_LANES, 0, KEY_ESCAPE, PAD_B, COMMAND_TO_MENU},
    {IN_PALETTE, 0, KEY_UP, PAD_UP, COMMAND_TO_LANES},
    {IN_PALETTE, 0, KEY_ESCAPE, PAD_B, COMMAND_TO_LANES},
};

static bool take_binding(struct input *input, const struct binding *binding) {
    bool has_key = binding->modifiers != 0
                       ? input_take_with(input, binding->key, binding->modifiers)
                       : input_take(input, binding->key);
    return has_key || (binding->pad_button != KEY_NONE && input_take(input, binding->pad_button));
}

static int take_key(const struct tray *tray) {
    for (size_t i = 0; i < sizeof BINDINGS / sizeof *BINDINGS; i++) {
        if ((BINDINGS[i].zones & (1 << tray->zone)) &&
            take_binding(tray->ui->input, &BINDINGS[i])) {
            return BINDINGS[i].command;
        }
    }
    return COMMAND_NONE;
}

/* A click on a card in the palette may be the start of a drag. */
static int take_from_palette(struct tray *tray) {
    bool is_click = input_peek(tray->ui->input).key == MOUSE_LEFT;
    int use = menu_update(tray->ui, &tray->palette.menu, tray->zone == ZONE_PALETTE);
    if (use == MENU_NOTHING) {
        return COMMAND_NONE;
    }
    bool may_drag = is_click && use < CARD_KIND_COUNT && tray->editor.allowance.offered[use];
    return may_drag ? COMMAND_CLICK : use;
}

static int take_click(struct table *table) {
    struct tray *tray = &table->tray;
    struct input *input = table->ui->input;
    struct point at = input_mouse(input).position;
    bool is_ours = tray_slot_at(tray, at).lane >= 0 ||
                   stage_lane_at(table->stage, table->layout.board, at) >= 0 ||
                   stage_shift_at(table->stage, table->layout.board, at) >= 0;
    /* A card takes a click where it belongs, and only once it has flown there. */
    const struct card_sprite *card = tray_sprite_at(tray, tray_slot_at(tray, at));
    struct rect drawn = card ? rect_inset(sprite_rect(tray, card), -CARD_SPACING) : table->ui->area;
    if (is_ours &&
        ui_take_click(table->ui, card ? (const void *)card : tray, drawn, tray->opacity)) {
        return COMMAND_CLICK;
    }
    return is_ours && input_take(input, MOUSE_RIGHT) ? COMMAND_RIGHT_CLICK : COMMAND_NONE;
}

int command_take(struct table *table) {
    int command = take_from_palette(&table->tray);
    if (command == COMMAND_NONE) {
        command = take_key(&table->tray);
    }
    return command == COMMAND_NONE ? take_click(table) : command;
}

static const struct hint MENU_HINTS[] = {
    {"Space", "Start", "run"},
    {"Arrows", "D-pad", "move around"},
    {"Enter", "A", "select"},
    {0},
};

static const struct hint MENU_HINTS_WITH_QUIT[] = {
    {"Space", "Start", "run"},
    {"Arrows", "D-pad", "move around"},
    {"Enter", "A", "select"},
    {"Esc", "B", "quit"},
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

const struct hint *command_hints(const struct tray *tray) {
    if (input_last_device(tray->ui->input) == DEVICE_MOUSE) {
        return MOUSE_HINTS;
    }
    if (tray->zone == ZONE_MENU) {
        return system_can_quit() ? MENU_HINTS_WITH_QUIT : MENU_HINTS;
    }
    return tray->zone == ZONE_LANES ? LANE_HINTS : PALETTE_HINTS;
}
