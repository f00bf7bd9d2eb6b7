/* The drag action: pick up, carry, drop. It blocks the lane of the action that listens for edits,
 * so it has the input to itself until the button comes up. */
#include "game/tray/edits.h"

#define NEAR_MISS 24.0f    /* a card dropped this near to the lanes or the ruler lands on a lane */
#define SCROLL_MARGIN 0.5f /* columns; a card this near the edge scrolls the schedule */

static const struct hint HINTS[] = {
    {"Drop on a lane", NULL, "lay the card"},
    {"Drop elsewhere", NULL, "remove it"},
    {"Esc", "B", "put it back"},
    {0},
};

static bool is_new_card(const struct drag *drag) {
    return drag->from.lane < 0;
}

static void pick_up(const struct drag *drag) {
    struct tray *tray = &drag->table->tray;
    if (is_new_card(drag)) {
        struct plan next = tray->editor.plan; /* for the id that the card will get */
        tray->carried = tray_sprite_of(tray, plan_adopt(&next, tray_new_card(tray, drag->kind)));
        tray->carried->slot = tray->cursor;
    } else {
        tray->carried = tray_sprite_at(tray, drag->from);
    }
    /* From now on the pointer moves it, so whatever else was doing so must let go. */
    struct card_sprite *sprite = tray->carried;
    act_forget(tray->ui->world, sprite, sizeof *sprite);
    sprite->alpha = 1;
    sprite->is_laid = true;
    tray->hovered = NULL;
    ui_ease_to(tray->ui, &sprite->box.width, 1, SECONDS_QUICK);
    ui_ease_to(tray->ui, &sprite->box.height, 1, SECONDS_QUICK);
}

/* The schedule holds still under a dragged card, since any move would change the times of all the
 * rest. Over another card, it would take that one's turn. */
static struct slot gap_at(const struct drag *drag, struct point pointer) {
    const struct tray *tray = &drag->table->tray;
    struct rect lanes = tray->cards;
    struct rect reach = {tray->area.x, tray->area.y, tray->area.width,
                         tray->ruler.height + lanes.height};
    bool is_on_its_button =
        is_new_card(drag) && rect_contains(palette_rect(&tray->palette, (int)drag->kind), pointer);
    if (rect_contains(rect_inset(reach, -NEAR_MISS), pointer) && !is_on_its_button) {
        pointer.x = clamp(pointer.x, tray->area.x, lanes.x + lanes.width - 1);
        pointer.y = clamp(pointer.y, lanes.y, lanes.y + lanes.height - 1);
    }
    struct slot gap = tray_slot_at(tray, pointer);
    if (gap.lane >= 0 && gap.index < 0) {
        gap.index = tray_slot_before(tray, gap.lane, pointer).index + 1;
    } else if (gap.lane == drag->from.lane && gap.index > drag->from.index) {
        gap.index++;
    }
    return gap;
}

static void carry(const struct drag *drag, struct point pointer) {
    struct tray *tray = &drag->table->tray;
    struct card_sprite *sprite = tray->carried;
    struct point at = tray_position_at(tray, pointer);
    sprite->box = rect_around(at, sprite->box.width, sprite->box.height);
    tray->gap = gap_at(drag, pointer);
    if (tray->gap.lane >= 0) {
        sprite->slot.lane = tray->gap.lane;
        tray_reveal(tray, at.x - SCROLL_MARGIN, at.x + SCROLL_MARGIN);
    }
}

static void drop(const struct drag *drag, struct point pointer) {
    struct table *table = drag->table;
    struct slot gap = table->tray.gap;
    if (is_new_card(drag) && gap.lane >= 0) {
        edit_insert(table, gap, drag->kind);
    } else if (gap.lane >= 0) {
        gap.index -= gap.lane == drag->from.lane && gap.index > drag->from.index; /* it closes up */
        edit_move(table, drag->from, gap);
    } else if (!is_new_card(drag)) {
        edit_remove(table, drag->from);
    } else if (rect_contains(palette_rect(&table->tray.palette, (int)drag->kind), pointer)) {
        /* It never left its button, so this was only a click that slipped. */
        edit_use(table, (int)drag->kind);
    }
}

static void click(const struct drag *drag) {
    if (is_new_card(drag)) {
        edit_use(drag->table, (int)drag->kind);
    } else if (drag->is_again) {
        edit_use(drag->table, TOOL_CHANGE);
    }
    drag->table->tray.cursor_was_clicked = !is_new_card(drag);
}

static void drag_update(act self, void *state, double dt) {
    const struct drag *drag = state;
    struct tray *tray = &drag->table->tray;
    struct input *input = tray->ui->input;
    struct mouse mouse = input_mouse(input);
    (void)dt;

    if (mouse.is_dragging && !tray->carried) {
        pick_up(drag);
    }
    if (tray->carried) {
        tray->ui->hints = HINTS;
        carry(drag, mouse.position);
    }
    if (input_take(input, MOUSE_LEFT_RELEASED)) {
        if (tray->carried) {
            drop(drag, mouse.position);
        } else {
            click(drag);
        }
        act_complete(self);
    } else if (!mouse.is_down || input_take_either(input, KEY_ESCAPE, PAD_B)) {
        act_cancel(self);
    }
}

/* However the drag ends, even by Space taking the whole state away, the card finds a home. */
static void drag_shutdown(act self, void *state, bool completed) {
    const struct drag *drag = state;
    struct tray *tray = &drag->table->tray;
    (void)self;
    (void)completed;
    if (tray->carried) {
        tray->carried->home = (struct rect){0}; /* no card belongs there, so it is sure to fly */
        tray->carried = NULL;
        tray->gap.lane = -1;
        tray_arrange(tray);
    }
}

static const act_custom_type DRAG = {
    .name = "drag a card",
    .size = sizeof(struct drag),
    .update = drag_update,
    .shutdown = drag_shutdown,
};

void drag_start(act listener, struct drag drag) {
    act action = act_block(act_custom(listener.world, &DRAG, &drag));
    act_push_front(act_parent(listener), action, act_lane(listener));
}
