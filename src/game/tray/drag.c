/* The drag action: pick up, carry, drop. It blocks the lane of the action that listens for edits,
 * so it has the input to itself until the button comes up. */
#include "game/tray/tray.h"

#define NEAR_MISS 24.0f    /* a card dropped this near to the lanes or the ruler lands on a lane */
#define SCROLL_MARGIN 0.5f /* columns; a card this near the edge scrolls the schedule */

static const struct hint HINTS[] = {
    {"Drop on a lane", NULL, "lay the card"},
    {"Drop elsewhere", NULL, "remove it"},
    {"Esc", "B", "put it back"},
    {0},
};

static bool is_on_its_button(const struct tray *tray, struct point pointer) {
    const struct button *button = &tray->palette.buttons[tray->pressed->card.kind];
    return !tray->pressed->is_laid && rect_contains(button->rect, pointer);
}

static bool is_later_on_its_lane(const struct card_sprite *sprite, struct slot slot) {
    return sprite->is_laid && slot.lane == sprite->slot.lane && slot.index > sprite->slot.index;
}

/* The schedule holds still under a dragged card, since any move would change the times of all the
 * rest. Over another card, it would take that one's turn. */
static struct slot gap_at(const struct tray *tray, struct point pointer) {
    struct rect lanes = tray->cards;
    struct rect reach = {tray->area.x, tray->area.y, tray->area.width,
                         tray->ruler.height + lanes.height};
    if (rect_contains(rect_inset(reach, -NEAR_MISS), pointer) && !is_on_its_button(tray, pointer)) {
        pointer.x = clamp(pointer.x, tray->area.x, lanes.x + lanes.width - 1);
        pointer.y = clamp(pointer.y, lanes.y, lanes.y + lanes.height - 1);
    }
    struct slot gap = tray_slot_at(tray, pointer);
    bool is_over_card =
        gap.index >= 0 && rect_contains(tray_box(tray, gap), tray_position_at(tray, pointer));
    if (!is_over_card || is_later_on_its_lane(tray->pressed, gap)) {
        gap.index++;
    }
    return gap;
}

static void drop(struct tray *tray, struct mouse mouse) {
    const struct card_sprite *sprite = tray->pressed;
    struct slot gap = tray->gap;
    /* A press that slips, but stays on its button, is still a click. */
    bool is_click = !mouse.is_dragging || is_on_its_button(tray, mouse.position);
    if (is_click && !sprite->is_laid) {
        edit_use(tray, (int)sprite->card.kind);
    } else if (is_click) {
        if (tray->cursor_was_clicked) {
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

/* Follows the pointer. Returns true once the card has been dropped, or put back. */
static bool carry(void *user) {
    struct tray *tray = user;
    struct input *input = tray->ui->input;
    struct mouse mouse = input_mouse(input);
    if (mouse.is_dragging) {
        float column = tray_position_at(tray, mouse.position).x;
        tray->ui->hints = HINTS;
        tray->carried = tray->pressed;
        tray->gap = gap_at(tray, mouse.position);
        if (tray->gap.lane >= 0) {
            tray_reveal(tray, column - SCROLL_MARGIN, column + SCROLL_MARGIN);
        }
    }
    if (input_take(input, MOUSE_LEFT_RELEASED)) {
        drop(tray, mouse);
        return true;
    }
    return !mouse.is_down || input_take_either(input, KEY_ESCAPE, PAD_B);
}

/* However the drag ends, even by Space taking the whole state away. */
static void let_go(act self, void *user) {
    struct tray *tray = user;
    (void)self;
    tray->carried = NULL;
}

void drag_start(struct tray *tray, struct card_sprite *sprite) {
    act drag = act_name(act_wait_until(tray->ui->world, carry, tray), "drag a card");
    tray->pressed = sprite;
    act_push_front(tray->editing, act_block(act_on(drag, ACT_FINISHED, let_go, tray)), 0);
}
