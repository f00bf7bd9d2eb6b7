/* Each edit asks the editor, and then brings everything else into line with its answer. */
#include "game/tray/edits.h"

#include <stdio.h>

#define REFUSAL_SHAKE 5.0f

static const char *blocking_help(struct card card) {
    if (card.kind == CARD_REPEAT) {
        return "It always blocks. Times sets its count.";
    }
    if (card.kind == CARD_UNTIL) {
        return "Span sets how many cards it replays.";
    }
    if (card_has_color(card.kind)) {
        return "Colour sets which event it means.";
    }
    if (card.kind == CARD_ZAP) {
        return "It takes no time, so it holds nothing up.";
    }
    return card.blocking ? "Blocking: the cards behind it are held until it ends."
                         : "Not blocking: the next card starts together with it.";
}

void edit_explain(struct table *table, struct card card) {
    if (!stage_has_failed(table->stage)) {
        char text[NOTE_TEXT_SIZE];
        snprintf(text, sizeof text, "%s\n%s", card_help(card.kind), blocking_help(card));
        sidebar_note(&table->sidebar, card_icon(card.kind), lane_tint(table->tray.cursor.lane),
                     card_name(card.kind), text);
    }
}

void edit_select(struct table *table, struct slot slot) {
    struct tray *tray = &table->tray;
    tray_select(tray, slot);
    if (tray->zone == ZONE_MENU) {
        tray->zone = ZONE_LANES;
    }
    const struct card *card = plan_card(&tray->editor.plan, tray->cursor);
    if (card) {
        edit_explain(table, *card);
    }
}

static void refuse(struct table *table) {
    struct tray *tray = &table->tray;
    if (tray->editor.refusal.text[0] != '\0') {
        sound_play(table->ui->sound, SOUND_REFUSE);
        sidebar_note(&table->sidebar, ICON_WARNING, COLOR_GOLD, "That cannot be done",
                     tray->editor.refusal.text);
        ui_animate(
            table->ui,
            act_name(act_shake(table->ui->world, &tray->shake, REFUSAL_SHAKE, 0.3, 7), "no"));
    }
}

static bool conclude(struct table *table, bool changed, struct slot cursor,
                     enum sound_effect sound) {
    if (!changed) {
        refuse(table);
        return false;
    }
    sound_play(table->ui->sound, sound);
    stage_clear_failure(table->stage);
    tip_show(&table->sidebar, table->stage->number);
    tray_arrange(&table->tray);
    edit_select(table, cursor);
    act_emit(table->ui->world, &table->cards_changed, 0);
    return true;
}

void edit_insert(struct table *table, struct slot slot, enum card_kind kind) {
    struct tray *tray = &table->tray;
    bool changed = editor_insert(&tray->editor, slot, tray_new_card(tray, kind));
    if (changed && slot.lane != ROUTINE_LANE) {
        /* The robot glances the way that it is being sent. */
        struct body *robot = &table->stage->bodies[slot.lane];
        act nod = act_parallel(body_look(table->ui->world, robot, point_of(card_step(kind))),
                               body_jolt(table->ui->world, robot, 0.1f));
        act_push(table->stage->effects, nod, 0);
    }
    conclude(table, changed, slot, SOUND_CARD_ADD);
}

void edit_remove(struct table *table, struct slot slot) {
    /* The card before it is selected, so that what is added next fills its slot. */
    struct slot before = {slot.lane, slot.index - 1};
    conclude(table, editor_remove(&table->tray.editor, slot), before, SOUND_CARD_REMOVE);
}

void edit_move(struct table *table, struct slot from, struct slot to) {
    conclude(table, editor_move(&table->tray.editor, from, to), to, SOUND_CARD_ADD);
}

void edit_replace(struct table *table, const struct plan *plan, const char *name) {
    struct editor *editor = &table->tray.editor;
    table->tray.event = EVENT_YELLOW;
    bool changed = conclude(table, editor_replace(editor, plan), (struct slot){0, LANE_MAX_CARDS},
                            SOUND_CARD_REMOVE);
    if (changed || editor->refusal.text[0] == '\0') {
        sidebar_note(&table->sidebar, ICON_CLEAR, COLOR_ACCENT, name,
                     changed ? "They are back. Undo restores yours."
                             : "They are on the lanes already.");
    }
}

void edit_use(struct table *table, int use) {
    struct editor *editor = &table->tray.editor;
    struct slot cursor = table->tray.cursor;
    if (use < CARD_KIND_COUNT) {
        edit_insert(table, (struct slot){cursor.lane, cursor.index + 1}, (enum card_kind)use);
    } else if (use == TOOL_CHANGE) {
        conclude(table, editor_change(editor, cursor), cursor, SOUND_CARD_TOGGLE);
    } else if (use == TOOL_SPAN) {
        conclude(table, editor_widen(editor, cursor), cursor, SOUND_CARD_TOGGLE);
    } else if (use == TOOL_REMOVE) {
        edit_remove(table, cursor);
    } else if (use == TOOL_RESET) {
        edit_replace(table, &table->stage->level.starting_plan, "The starting cards");
    } else {
        if (cursor.index == editor->plan.lanes[cursor.lane].count - 1) {
            cursor.index = LANE_MAX_CARDS; /* at the end of its lane, it stays at the end */
        }
        conclude(table, use == TOOL_UNDO ? editor_undo(editor) : editor_redo(editor), cursor,
                 SOUND_BACK);
    }
}

void edit_go_to_zone(struct table *table, int zone) {
    table->tray.zone = (enum zone)zone;
    sound_play(table->ui->sound, SOUND_FOCUS);
}

void edit_show_shift(struct table *table, int shift) {
    if (shift >= 0 && shift < table->stage->level.shift_count) {
        stage_show_shift(table->stage, shift);
    }
}
