/* Each edit asks the editor, and then brings everything else into line with its answer. */
#include "game/tray/edits.h"

#include "game/panels/tips.h"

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

bool edit_insert(struct table *table, struct slot slot, enum card_kind kind) {
    struct tray *tray = &table->tray;
    bool changed = editor_insert_card(&tray->editor, slot, tray_new_card(tray, kind));
    if (changed && tray->carried) {
        tray->carried->card = *plan_card(&tray->editor.plan, slot); /* it now has an id */
    }
    if (changed && slot.lane != ROUTINE_LANE) {
        /* The robot glances the way that it is being sent. */
        struct body *robot = &table->stage->bodies[slot.lane];
        act nod = act_parallel(body_look(table->ui->world, robot, point_of(card_step(kind))),
                               body_jolt(table->ui->world, robot, 0.1f));
        act_push(table->stage->effects, nod, 0);
    }
    return conclude(table, changed, slot, SOUND_CARD_ADD);
}

void edit_append(struct table *table, enum card_kind kind) {
    struct slot cursor = table->tray.cursor;
    edit_insert(table, (struct slot){cursor.lane, cursor.index + 1}, kind);
}

void edit_remove(struct table *table, struct slot slot) {
    /* The card before it is selected, so that what is added next fills its slot. */
    struct slot before = {slot.lane, slot.index - 1};
    conclude(table, editor_remove(&table->tray.editor, slot), before, SOUND_CARD_REMOVE);
}

void edit_move(struct table *table, struct slot from, struct slot to) {
    conclude(table, editor_move(&table->tray.editor, from, to), to, SOUND_CARD_ADD);
}

static bool change(struct editor *editor, struct slot slot) {
    const struct card *card = plan_card(&editor->plan, slot);
    if (card && card->kind == CARD_REPEAT) {
        return editor_cycle_times(editor, slot);
    }
    return card && card_has_color(card->kind) ? editor_cycle_color(editor, slot)
                                              : editor_toggle_blocking(editor, slot);
}

void edit_change(struct table *table) {
    struct slot slot = table->tray.cursor;
    conclude(table, change(&table->tray.editor, slot), slot, SOUND_CARD_TOGGLE);
}

void edit_span(struct table *table) {
    struct slot slot = table->tray.cursor;
    conclude(table, editor_cycle_times(&table->tray.editor, slot), slot, SOUND_CARD_TOGGLE);
}

static void retrace(struct table *table, bool (*step)(struct editor *)) {
    struct tray *tray = &table->tray;
    struct slot cursor = tray->cursor;
    if (cursor.index == tray->editor.plan.lanes[cursor.lane].count - 1) {
        cursor.index = LANE_MAX_CARDS; /* at the end of its lane, it stays at the end */
    }
    conclude(table, step(&tray->editor), cursor, SOUND_BACK);
}

void edit_undo(struct table *table) {
    retrace(table, editor_undo);
}

void edit_redo(struct table *table) {
    retrace(table, editor_redo);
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

void edit_reset(struct table *table) {
    edit_replace(table, &table->stage->level.starting_plan, "The starting cards");
}

void edit_show_shift(struct table *table, int shift) {
    if (shift >= 0 && shift < table->stage->level.shift_count) {
        stage_show_shift(table->stage, shift);
        tray_follow_run(&table->tray);
    }
}
