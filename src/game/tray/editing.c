/* Listens to the palette, the keys and the pointer. The edits themselves are in edits.c. */
#include "game/tray/edits.h"
#include "ui/presses.h"

#define GREETING_JUMP 0.25f

static void work_palette(act self, struct table *table) {
    struct tray *tray = &table->tray;
    struct menu *menu = &tray->palette.menu;
    bool is_click = input_peek(table->ui->input).key == MOUSE_LEFT;
    int focus = menu->focus;
    int use = menu_update(table->ui, menu, tray->zone == ZONE_PALETTE);
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        bool is_pointed_at = menu->buttons[kind].is_hovered && input_mouse(table->ui->input).moved;
        if (is_pointed_at || (kind == menu->focus && kind != focus)) {
            edit_explain(table, tray_new_card(tray, (enum card_kind)kind));
        }
    }
    if (use == MENU_NOTHING) {
        return;
    }
    if (is_click && use < CARD_KIND_COUNT && tray->editor.allowance.offered[use]) {
        tray->zone = ZONE_LANES;
        drag_start(self, (struct drag){table, {-1, -1}, (enum card_kind)use, false});
    } else {
        edit_use(table, use);
    }
}

/* A card takes a press where it belongs, and only once it has flown there. */
static void point_at_card(act self, struct table *table, const struct card_sprite *sprite) {
    struct tray *tray = &table->tray;
    struct slot slot = sprite->slot;
    bool is_again = tray->cursor_was_clicked && slot.lane == tray->cursor.lane &&
                    slot.index == tray->cursor.index;
    float scroll = tray->scroll_goal;
    if (ui_take_click(table->ui, sprite, rect_inset(sprite_rect(tray, sprite), -CARD_SPACING),
                      tray->opacity)) {
        edit_go_to_zone(table, ZONE_LANES);
        edit_select(table, slot);
        tray_scroll_to(tray, scroll); /* it stays under the pointer, for a drag or a second click */
        drag_start(self, (struct drag){table, slot, sprite->card.kind, is_again});
    } else if (input_take(table->ui->input, MOUSE_RIGHT)) {
        edit_remove(table, slot);
    }
}

/* At the empty part of a lane, a robot, or a shift's tab. */
static void point_elsewhere(struct table *table, struct point at) {
    struct stage *stage = table->stage;
    int lane = tray_slot_at(&table->tray, at).lane;
    int robot = stage_lane_at(stage, at);
    int shift = stage_shift_at(stage, at);
    if ((lane < 0 && robot < 0 && shift < 0) ||
        !ui_take_click(table->ui, table, table->ui->area, table->tray.opacity)) {
        return;
    }
    if (lane >= 0) {
        edit_go_to_zone(table, ZONE_LANES);
        edit_select(table, tray_slot_before(&table->tray, lane, at));
    } else if (robot >= 0) {
        edit_go_to_zone(table, ZONE_LANES);
        edit_select(table, (struct slot){robot, LANE_MAX_CARDS});
        act_push(stage->effects, body_jump(table->ui->world, &stage->bodies[robot], GREETING_JUMP),
                 0);
    } else {
        edit_show_shift(table, shift);
    }
}

static void explain_what_is_hovered(struct table *table, struct point at) {
    struct tray *tray = &table->tray;
    if (tray->hovered) {
        edit_explain(table, tray->hovered->card);
    } else if (!rect_contains(tray->area, at) && !stage_has_failed(table->stage)) {
        tip_show(&table->sidebar, table->stage->number);
    }
}

static void take_edits(act self, void *state, double dt) {
    struct table *table = *(struct table **)state;
    struct mouse mouse = input_mouse(table->ui->input);
    const struct card_sprite *under =
        tray_sprite_at(&table->tray, tray_slot_at(&table->tray, mouse.position));
    bool can_hover = input_last_device(table->ui->input) == DEVICE_MOUSE && !mouse.is_touch;
    (void)dt;
    table->tray.hovered = can_hover ? under : NULL;
    if (mouse.moved) {
        explain_what_is_hovered(table, mouse.position);
    }
    if (under) {
        point_at_card(self, table, under);
    } else {
        point_elsewhere(table, mouse.position);
    }
    work_palette(self, table);
    keys_obey(table);
}

static void let_go(act self, void *state, bool completed) {
    struct tray *tray = &(*(struct table **)state)->tray;
    (void)self;
    (void)completed;
    tray->cursor_was_clicked = false;
    tray->hovered = NULL;
    menu_rest(&tray->palette.menu);
}

static const act_custom_type LISTENER = {
    .name = "listen for edits",
    .size = sizeof(struct table *),
    .update = take_edits,
    .shutdown = let_go,
};

act editing(struct table *table) {
    act list = act_name(act_list(table->ui->world, false), "edit the cards");
    if (stage_has_failed(table->stage)) {
        /* S meant Skip a moment ago, and now it would add a Move. */
        act_push(list, menu_linger(&table->sidebar.menus[STATE_ACTIVE]), 0);
    }
    act_push(list, act_custom(table->ui->world, &LISTENER, (const void *)&table), 0);
    return list;
}
