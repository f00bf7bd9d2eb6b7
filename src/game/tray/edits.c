/* Each edit asks the editor. One that succeeds is sounded, previewed on the board and saved, and
 * one that is refused says why. */
#include "game/tray/tray.h"

#define REFUSAL_SHAKE 5.0f

static const char *blocking_help(struct card card) {
    static const char *const HELP[CARD_KIND_COUNT] = {
        [CARD_ZAP] = "It takes no time, so it holds nothing up.",
        [CARD_REPEAT] = "It always blocks. Times sets its count.",
        [CARD_EMIT] = "Colour sets which event it means.",
        [CARD_AWAIT] = "Colour sets which event it means.",
        [CARD_UNTIL] = "Span sets how many cards it replays.",
    };
    if (HELP[card.kind]) {
        return HELP[card.kind];
    }
    return card.blocking ? "Blocking: the cards behind it are held until it ends."
                         : "Not blocking: the next card starts together with it.";
}

void edit_explain(struct tray *tray, struct card card) {
    if (!stage_has_failed(tray->stage)) {
        struct phrase help = phrase_of("%s\n%s", CARDS[card.kind].help, blocking_help(card));
        sidebar_note(tray->sidebar, CARD_ICONS[card.kind], COLOR_LANES[tray->cursor.lane],
                     CARDS[card.kind].name, help.text);
    }
}

void edit_select(struct tray *tray, struct slot slot) {
    tray_select(tray, slot);
    struct rect box = tray_box(tray, tray->cursor);
    tray_reveal(tray, box.x, box.x + box.width + 1);
    if (tray->zone == ZONE_MENU) {
        tray->zone = ZONE_LANES;
    }
    const struct card *card = plan_card(&tray->editor.plan, tray->cursor);
    if (card) {
        edit_explain(tray, *card);
    }
}

static void conclude(struct tray *tray, bool changed, struct slot cursor, enum sound_effect sound) {
    struct ui *ui = tray->ui;
    if (changed) {
        sound_play(ui->sound, sound);
        stage_clear_failure(tray->stage);
        tip_show(tray->sidebar, tray->stage->number);
        tray->cursor = cursor;
        tray_arrange(tray);
        edit_select(tray, cursor);
        act_emit(ui->world, &tray->changed, 0);
    } else if (tray->editor.refusal.text[0] != '\0') {
        sound_play(ui->sound, SOUND_REFUSE);
        sidebar_note(tray->sidebar, ICON_WARNING, COLOR_GOLD, "That cannot be done",
                     tray->editor.refusal.text);
        ui_animate(ui, act_name(act_shake(ui->world, &tray->shake, REFUSAL_SHAKE, 0.3, 7), "no"));
    }
}

void edit_insert(struct tray *tray, struct slot slot, enum card_kind kind) {
    bool changed = editor_insert(&tray->editor, slot, tray_new_card(tray, kind));
    if (changed && slot.lane != ROUTINE_LANE) {
        /* The robot glances the way that it is being sent. */
        struct body *robot = &tray->stage->bodies[slot.lane];
        act nod = act_parallel(body_look(tray->ui->world, robot, point_of(CARDS[kind].step)),
                               body_jolt(tray->ui->world, robot, 0.1f));
        act_push(tray->stage->effects, nod, 0);
    }
    conclude(tray, changed, slot, SOUND_CARD_ADD);
}

void edit_remove(struct tray *tray, struct slot slot) {
    /* The card before it is selected, so that what is added next fills its slot. */
    struct slot before = {slot.lane, slot.index - 1};
    conclude(tray, editor_remove(&tray->editor, slot), before, SOUND_CARD_REMOVE);
}

void edit_move(struct tray *tray, struct slot from, struct slot to) {
    conclude(tray, editor_move(&tray->editor, from, to), to, SOUND_CARD_ADD);
}

void edit_replace(struct tray *tray, const struct plan *plan, const char *name) {
    bool changed = editor_replace(&tray->editor, plan);
    tray->event = EVENT_YELLOW;
    conclude(tray, changed, (struct slot){0, LANE_MAX_CARDS}, SOUND_CARD_REMOVE);
    if (changed || tray->editor.refusal.text[0] == '\0') {
        sidebar_note(tray->sidebar, ICON_CLEAR, COLOR_ACCENT, name,
                     changed ? "They are back. Undo restores yours."
                             : "They are on the lanes already.");
    }
}

void edit_use(struct tray *tray, int use) {
    struct editor *editor = &tray->editor;
    struct slot cursor = tray->cursor;
    if (use < CARD_KIND_COUNT) {
        edit_insert(tray, (struct slot){cursor.lane, cursor.index + 1}, (enum card_kind)use);
    } else if (use == TOOL_CHANGE) {
        conclude(tray, editor_change(editor, cursor), cursor, SOUND_CARD_TOGGLE);
    } else if (use == TOOL_SPAN) {
        conclude(tray, editor_widen(editor, cursor), cursor, SOUND_CARD_TOGGLE);
    } else if (use == TOOL_REMOVE) {
        edit_remove(tray, cursor);
    } else if (use == TOOL_RESET) {
        edit_replace(tray, &tray->stage->level.starting_plan, "The starting cards");
    } else {
        if (cursor.index == editor->plan.lanes[cursor.lane].count - 1) {
            cursor.index = LANE_MAX_CARDS; /* at the end of its lane, it stays at the end */
        }
        conclude(tray, use == TOOL_UNDO ? editor_undo(editor) : editor_redo(editor), cursor,
                 SOUND_BACK);
    }
}
