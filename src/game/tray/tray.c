/* Brings the preview, the schedule, the sprites and the cursor into line with the plan. */
#include "game/tray/tray.h"

void tray_init(struct tray *tray, struct ui *ui, struct sidebar *sidebar) {
    tray->ui = ui;
    tray->sidebar = sidebar;
    tray->palette.focus = CARD_RIGHT;
    menu_add(&tray->pagers, (struct button){.icon = ICON_EARLIER, .choice = -1});
    menu_add(&tray->pagers, (struct button){.icon = ICON_LATER, .choice = 1});
}

void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan) {
    tray->stage = stage;
    tray->event = EVENT_YELLOW;
    tray->cursor = (struct slot){0, LANE_MAX_CARDS};
    tray->scroll_goal = 0;
    editor_open(&tray->editor, plan, &stage->level.allowance);
    tray_arrange(tray);
}

void tray_arrange(struct tray *tray) {
    const struct plan *plan = &tray->editor.plan;
    stage_set_plan(tray->stage, plan);
    schedule_build(&tray->schedule, plan, &tray->stage->preview);
    for (int id = 0; id < CARD_ID_LIMIT; id++) {
        struct card_sprite *sprite = &tray->sprites[id];
        sprite->is_laid = plan_find(plan, id, &sprite->slot);
        if (sprite->is_laid) {
            sprite->card = *plan_card(plan, sprite->slot);
        }
    }
    tray_select(tray, tray->cursor);
}

/* The beat that the board previews for the selected card: its first, unless it lasts as long as
 * other things take, when its last says more. */
static int marked_beat(const struct tray *tray, const struct card *card) {
    const struct timed_card *timed = &tray->schedule.cards[tray->cursor.lane][tray->cursor.index];
    return timed->start + (CARDS[card->kind].beats == 0 && timed->beats > 0 ? timed->beats - 1 : 0);
}

/* A slot past the end of its lane means the last card. */
void tray_select(struct tray *tray, struct slot slot) {
    int last = tray->editor.plan.lanes[slot.lane].count - 1;
    tray->cursor = (struct slot){slot.lane, slot.index < last ? slot.index : last};
    tray->cursor_was_clicked = false;

    const struct card *card = plan_card(&tray->editor.plan, tray->cursor);
    if (card && card_has_color(card->kind)) {
        tray->event = card->event;
    }
    palette_suit(tray);
    tray->stage->marks.lane = slot.lane;
    tray->stage->marks.beat = card ? marked_beat(tray, card) : -1;
}

struct card tray_new_card(const struct tray *tray, enum card_kind kind) {
    struct card card = card_new(kind);
    card.event = card_has_color(kind) ? tray->event : card.event;
    return card;
}

struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot) {
    const struct card *card = plan_card(&tray->editor.plan, slot);
    return card ? &tray->sprites[card->id] : NULL;
}
