/* Waits for a command, carries it out, and waits again. The edits themselves are in edits.c. */
#include "game/tray/editing.h"

#include "game/panels/tips.h"
#include "game/tray/commands.h"
#include "game/tray/drag.h"
#include "game/tray/edits.h"
#include "game/tray/tray_layout.h"
#include "ui/presses.h"

#define GREETING_JUMP 0.25f

/* ---- Between commands ---- */

static void follow_mouse(struct table *table) {
    struct tray *tray = &table->tray;
    struct mouse mouse = input_mouse(table->ui->input);
    bool can_hover = input_last_device(table->ui->input) == DEVICE_MOUSE && !mouse.is_touch;
    const struct card_sprite *under = tray_sprite_at(tray, tray_slot_at(tray, mouse.position));
    tray->hovered = can_hover ? under : NULL;
    if (!can_hover || !mouse.moved) {
        return;
    }
    enum card_kind offered = palette_card_at(&tray->palette, mouse.position);
    if (under) {
        edit_explain(table, under->card);
    } else if (offered != CARD_KIND_COUNT) {
        edit_explain(table, tray_new_card(tray, offered));
    } else if (!rect_contains(tray->area, mouse.position) && !stage_has_failed(table->stage)) {
        tip_show(&table->sidebar, table->stage->number);
    }
}

static void listen(void *user) {
    struct table *table = user;
    struct tray *tray = &table->tray;
    int focus = tray->palette.menu.focus;
    int command = command_take(table);
    if (command != COMMAND_NONE) {
        act_emit(table->ui->world, &tray->commanded, command);
    }
    if (tray->palette.menu.focus != focus && tray->palette.menu.focus < CARD_KIND_COUNT) {
        edit_explain(table, tray_new_card(tray, (enum card_kind)tray->palette.menu.focus));
    }
    follow_mouse(table);
    table->ui->hints = command_hints(tray);
}

static act next_command(struct table *table) {
    return act_race(ui_poll(table->ui, "listen for a command", listen, table),
                    act_wait_event(table->ui->world, &table->tray.commanded));
}

/* ---- Keys and buttons ---- */

static void go_to_zone(struct tray *tray, enum zone zone) {
    tray->zone = zone;
    sound_play(tray->ui->sound, SOUND_FOCUS);
}

/* Moves the cursor, or the focus out of the lanes: left to the menu and down to the palette. */
static void steer(struct table *table, int across, int down) {
    struct tray *tray = &table->tray;
    const struct allowance *allowance = &tray->editor.allowance;
    int row = schedule_row(allowance, tray->cursor.lane) + down;
    int index = tray->cursor.index + across;
    if (index < -1) {
        go_to_zone(tray, ZONE_MENU);
    } else if (row >= schedule_row_count(allowance)) {
        go_to_zone(tray, ZONE_PALETTE);
    } else if (row >= 0) {
        /* From the end of one lane it goes to the end of the next, ready to add more. */
        bool at_end = index == tray->editor.plan.lanes[tray->cursor.lane].count - 1;
        index = at_end && down != 0 ? LANE_MAX_CARDS : index;
        sound_play(table->ui->sound, SOUND_FOCUS);
        edit_select(table, (struct slot){schedule_lane(allowance, row), index});
    }
}

/* Up from the top lane, it comes round to the bottom one. */
static void carry_selected(struct table *table, int across, int down) {
    const struct allowance *allowance = &table->tray.editor.allowance;
    struct slot from = table->tray.cursor;
    int rows = schedule_row_count(allowance);
    int row = (schedule_row(allowance, from.lane) + down + rows) % rows;
    if (from.index + across >= 0) {
        edit_move(table, from, (struct slot){schedule_lane(allowance, row), from.index + across});
    }
}

static void obey(struct table *table, int command) {
    struct tray *tray = &table->tray;
    switch (command) {
    case TOOL_CHANGE:
        edit_change(table);
        break;
    case TOOL_SPAN:
        edit_span(table);
        break;
    case TOOL_REMOVE:
        edit_remove(table, tray->cursor);
        break;
    case TOOL_UNDO:
        edit_undo(table);
        break;
    case TOOL_REDO:
        edit_redo(table);
        break;
    case TOOL_RESET:
        edit_reset(table);
        break;
    case COMMAND_RIGHT_CLICK:
        edit_remove(table, tray_slot_at(tray, input_mouse(table->ui->input).position));
        break;
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        steer(table, command == COMMAND_LEFT ? -1 : 1, 0);
        break;
    case COMMAND_UP:
    case COMMAND_DOWN:
        steer(table, 0, command == COMMAND_UP ? -1 : 1);
        break;
    case COMMAND_HOME:
    case COMMAND_END:
        edit_select(
            table, (struct slot){tray->cursor.lane, command == COMMAND_HOME ? -1 : LANE_MAX_CARDS});
        break;
    case COMMAND_CARD_LEFT:
    case COMMAND_CARD_RIGHT:
        carry_selected(table, command == COMMAND_CARD_LEFT ? -1 : 1, 0);
        break;
    case COMMAND_CARD_UP:
    case COMMAND_CARD_DOWN:
        carry_selected(table, 0, command == COMMAND_CARD_UP ? -1 : 1);
        break;
    case COMMAND_TO_MENU:
    case COMMAND_TO_LANES:
    case COMMAND_TO_PALETTE:
        go_to_zone(tray, (enum zone)(command - COMMAND_TO_MENU));
        break;
    case COMMAND_NEXT_SHIFT:
        edit_show_shift(table, (table->stage->shift + 1) % table->stage->level.shift_count);
        break;
    default:
        if (command >= COMMAND_FIRST_SHIFT) {
            edit_show_shift(table, command - COMMAND_FIRST_SHIFT);
        } else {
            edit_append(table, (enum card_kind)command);
        }
    }
}

/* ---- Clicks. Each returns the drag that it may be the start of, or the null handle. ---- */

static act click_lane(struct table *table, struct slot slot, struct mouse mouse) {
    struct tray *tray = &table->tray;
    bool is_on_card = slot.index >= 0;
    /* A finger cannot hover, so it never sees the cross. */
    if (is_on_card && !mouse.is_touch &&
        rect_contains(card_remove_rect(tray_card_rect(tray, tray_box(tray, slot))),
                      mouse.position)) {
        edit_remove(table, slot);
        return (act){0};
    }
    bool is_again = tray->cursor_was_clicked && slot.lane == tray->cursor.lane &&
                    slot.index == tray->cursor.index;
    float scroll = tray->scroll_goal;
    go_to_zone(tray, ZONE_LANES);
    edit_select(table, is_on_card ? slot : tray_slot_before(tray, slot.lane, mouse.position));
    if (is_on_card) {
        tray_scroll_to(tray,
                       scroll); /* it must stay under the pointer, for a drag or a second click */
    }
    return is_on_card ? drag_from_lane(table, slot, is_again) : (act){0};
}

static act click(struct table *table) {
    struct stage *stage = table->stage;
    struct mouse mouse = input_mouse(table->ui->input);
    enum card_kind kind = palette_card_at(&table->tray.palette, mouse.position);
    struct slot slot = tray_slot_at(&table->tray, mouse.position);
    int robot = stage_lane_at(stage, table->layout.board, mouse.position);
    if (kind != CARD_KIND_COUNT) {
        table->tray.zone = ZONE_LANES;
        return drag_from_palette(table, kind);
    }
    if (slot.lane >= 0) {
        return click_lane(table, slot, mouse);
    }
    if (robot >= 0) {
        go_to_zone(&table->tray, ZONE_LANES);
        edit_select(table, (struct slot){robot, LANE_MAX_CARDS});
        act_push(stage->effects, body_jump(table->ui->world, &stage->bodies[robot], GREETING_JUMP),
                 0);
    } else {
        edit_show_shift(table, stage_shift_at(stage, table->layout.board, mouse.position));
    }
    return (act){0};
}

static void edit(act self, void *user) {
    struct table *table = user;
    ACT_SCRIPT(self) {
        if (stage_has_failed(
                table->stage)) { /* S meant Skip a moment ago, and now it would add a Move */
            act_push(self, menu_linger(table->ui, &table->sidebar.menus[STATE_ACTIVE]), 0);
        }
        for (;;) {
            ACT_AWAIT(self, next_command(table));
            if (act_awaited(self) == COMMAND_CLICK) {
                ACT_AWAIT(self, click(table));
            } else if (act_awaited(self) != ACT_RESULT_CANCELLED) {
                obey(table, act_awaited(self));
            }
        }
    }
}

static void rest(act self, void *user) {
    struct tray *tray = user;
    (void)self;
    tray->cursor_was_clicked = false;
    menu_rest(&tray->palette.menu);
    tray->hovered = NULL;
}

act editing(struct table *table) {
    act script = act_name(act_script(table->ui->world, edit, table), "edit the cards");
    return act_on(script, ACT_FINISHED, rest, &table->tray);
}
