/* The action that listens for edits, and what the pointer does to the cards. */
#include "game/tray/tray.h"

#include "ui/presses.h"

#define GREETING_JUMP 0.25f

/* It already has the id that it will get if it is laid. */
static struct card_sprite *new_sprite(struct tray *tray, enum card_kind kind) {
    struct plan next = tray->editor.plan;
    struct card card = plan_adopt(&next, tray_new_card(tray, kind));
    tray->sprites[card.id] = (struct card_sprite){.card = card, .slot = tray->cursor};
    return &tray->sprites[card.id];
}

static void work_palette(struct tray *tray) {
    struct menu *menu = &tray->palette;
    bool is_click = input_peek(tray->ui->input).key == MOUSE_LEFT;
    int focus = menu->focus;
    int use = menu_update(tray->ui, menu, tray->zone == ZONE_PALETTE);
    for (int kind = 0; kind < CARD_KIND_COUNT; kind++) {
        bool is_pointed_at = menu->buttons[kind].is_hovered && input_mouse(tray->ui->input).moved;
        if (is_pointed_at || (kind == menu->focus && kind != focus)) {
            edit_explain(tray, tray_new_card(tray, (enum card_kind)kind));
        }
    }
    if (use == MENU_NOTHING) {
        return;
    }
    if (is_click && use < CARD_KIND_COUNT && tray->editor.allowance.offered[use]) {
        tray->zone = ZONE_LANES;
        drag_start(tray, new_sprite(tray, (enum card_kind)use));
    } else {
        edit_use(tray, use);
    }
}

static void pick(struct tray *tray, struct slot slot) {
    sound_play(tray->ui->sound, SOUND_FOCUS);
    tray->zone = ZONE_LANES;
    edit_select(tray, slot);
}

static void point_at_card(struct tray *tray, struct card_sprite *sprite, struct rect face) {
    bool was_clicked = tray->cursor_was_clicked && sprite == tray_sprite_at(tray, tray->cursor);
    float scroll = tray->scroll_goal;
    if (ui_take_click(tray->ui, sprite, face, tray->opacity)) {
        pick(tray, sprite->slot);
        tray->scroll_goal = scroll; /* it stays under the pointer, for a drag or a second click */
        tray->cursor_was_clicked = was_clicked;
        drag_start(tray, sprite);
    } else if (input_take(tray->ui->input, MOUSE_RIGHT)) {
        edit_remove(tray, sprite->slot);
    } else if (input_mouse(tray->ui->input).moved) {
        edit_explain(tray, sprite->card);
    }
}

/* At the empty part of a lane, a robot, or a shift's tab. */
static void point_elsewhere(struct tray *tray, struct slot slot, struct mouse mouse) {
    struct stage *stage = tray->stage;
    int robot = stage_lane_at(stage, mouse.position);
    int shift = stage_shift_at(stage, mouse.position);
    if (mouse.moved && !rect_contains(tray->area, mouse.position) && !stage_has_failed(stage)) {
        tip_show(tray->sidebar, stage->number);
    }
    if ((slot.lane < 0 && robot < 0 && shift < 0) ||
        !ui_take_click(tray->ui, tray, tray->ui->area, tray->opacity)) {
        return;
    }
    if (slot.lane >= 0) {
        pick(tray, slot);
    } else if (robot >= 0) {
        act jump = body_jump(tray->ui->world, &stage->bodies[robot], GREETING_JUMP);
        act_push(stage->effects, jump, 0);
        pick(tray, (struct slot){robot, LANE_MAX_CARDS});
    } else {
        stage_show_shift(stage, shift);
    }
}

/* A card takes a press where it belongs, and only once it has flown there. */
static void take_edits(void *user) {
    struct tray *tray = user;
    struct mouse mouse = input_mouse(tray->ui->input);
    struct slot slot = tray_slot_at(tray, mouse.position);
    struct card_sprite *sprite = tray_sprite_at(tray, slot);
    struct rect face = {0};
    if (sprite) {
        face = rect_inset(tray_card_rect(tray, sprite->box), -CARD_SPACING);
    }
    if (rect_contains(face, mouse.position)) {
        point_at_card(tray, sprite, face);
    } else {
        point_elsewhere(tray, slot, mouse);
    }
    work_palette(tray);
    keys_obey(tray);
}

act editing(struct tray *tray) {
    tray->editing = act_name(act_list(tray->ui->world, false), "edit the cards");
    if (stage_has_failed(tray->stage)) {
        /* S meant Skip a moment ago, and now it would add a Move. */
        act_push(tray->editing, menu_linger(&tray->sidebar->menus[STATE_ACTIVE]), 0);
    }
    act_push(tray->editing, ui_poll(tray->ui, "listen for edits", take_edits, tray), 0);
    return tray->editing;
}
