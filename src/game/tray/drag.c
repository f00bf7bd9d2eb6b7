/* The drag action: pick up, carry, drop. It blocks the lane of the action that listens for edits,
 * so it has the input to itself until the button comes up. */
#include "game/tray/tray.h"

#define NEAR_MISS 24.0f    /* a card dropped this near to the lanes or the ruler lands on a lane */
#define SCROLL_MARGIN 0.5f /* columns; a card this near the edge scrolls the schedule */

struct drag {
    struct tray *tray;
    struct card_sprite *sprite; /* not laid, if the card is new */
    bool was_clicked;
};

static const struct hint HINTS[] = {
    {"Drop on a lane", NULL, "lay the card"},
    {"Drop elsewhere", NULL, "remove it"},
    {"Esc", "B", "put it back"},
    {0},
};

static bool is_on_its_button(const struct drag *drag, struct point pointer) {
    const struct button *button = &drag->tray->palette.buttons[drag->sprite->card.kind];
    return !drag->sprite->is_laid && rect_contains(button->rect, pointer);
}

static bool is_later_on_its_lane(const struct card_sprite *sprite, struct slot slot) {
    return sprite->is_laid && slot.lane == sprite->slot.lane && slot.index > sprite->slot.index;
}

/* The schedule holds still under a dragged card, since any move would change the times of all the
 * rest. Over another card, it would take that one's turn. */
static struct slot gap_at(const struct drag *drag, struct point pointer) {
    const struct tray *tray = drag->tray;
    struct rect lanes = tray->cards;
    struct rect reach = {tray->area.x, tray->area.y, tray->area.width,
                         tray->ruler.height + lanes.height};
    if (rect_contains(rect_inset(reach, -NEAR_MISS), pointer) && !is_on_its_button(drag, pointer)) {
        pointer.x = clamp(pointer.x, tray->area.x, lanes.x + lanes.width - 1);
        pointer.y = clamp(pointer.y, lanes.y, lanes.y + lanes.height - 1);
    }
    struct slot gap = tray_slot_at(tray, pointer);
    bool is_over_card =
        gap.index >= 0 && rect_contains(tray_box(tray, gap), tray_position_at(tray, pointer));
    if (!is_over_card || is_later_on_its_lane(drag->sprite, gap)) {
        gap.index++;
    }
    return gap;
}

static void drop(const struct drag *drag, struct mouse mouse) {
    struct tray *tray = drag->tray;
    const struct card_sprite *sprite = drag->sprite;
    struct slot gap = tray->gap;
    /* A press that slips, but stays on its button, is still a click. */
    bool is_click = !mouse.is_dragging || is_on_its_button(drag, mouse.position);
    if (is_click && !sprite->is_laid) {
        edit_use(tray, (int)sprite->card.kind);
    } else if (is_click) {
        if (drag->was_clicked) {
            edit_use(tray, TOOL_CHANGE);
        }
        tray->cursor_was_clicked = true;
    } else if (!sprite->is_laid) {
        edit_insert(tray, gap, sprite->card.kind);
    } else if (gap.lane >= 0) {
        gap.index -= is_later_on_its_lane(sprite, gap); /* the lane closes up behind it */
        edit_move(tray, sprite->slot, gap);
    } else {
        edit_remove(tray, sprite->slot);
    }
}

static void drag_update(act self, void *state, double dt) {
    const struct drag *drag = state;
    struct tray *tray = drag->tray;
    struct input *input = tray->ui->input;
    struct mouse mouse = input_mouse(input);
    (void)dt;

    if (mouse.is_dragging) {
        float column = tray_position_at(tray, mouse.position).x;
        tray->ui->hints = HINTS;
        tray->carried = drag->sprite;
        tray->gap = gap_at(drag, mouse.position);
        if (tray->gap.lane >= 0) {
            tray_reveal(tray, column - SCROLL_MARGIN, column + SCROLL_MARGIN);
        }
    }
    if (input_take(input, MOUSE_LEFT_RELEASED)) {
        drop(drag, mouse);
        act_complete(self);
    } else if (!mouse.is_down || input_take_either(input, KEY_ESCAPE, PAD_B)) {
        act_cancel(self);
    }
}

/* However the drag ends, even by Space taking the whole state away, the card is let go. */
static void drag_shutdown(act self, void *state, bool completed) {
    const struct drag *drag = state;
    (void)self;
    (void)completed;
    drag->tray->carried = NULL;
}

static const act_custom_type DRAG = {
    .name = "drag a card",
    .size = sizeof(struct drag),
    .update = drag_update,
    .shutdown = drag_shutdown,
};

void drag_start(struct tray *tray, struct card_sprite *sprite, bool was_clicked) {
    struct drag drag = {tray, sprite, was_clicked};
    act_push_front(tray->editing, act_block(act_custom(tray->ui->world, &DRAG, &drag)), 0);
}
