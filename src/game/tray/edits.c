/* Each edit asks the editor, and then brings everything else into line with its answer. */
#include "game/tray/edits.h"

#include "game/panels/tips.h"
#include "game/progress.h"
#include "game/tray/card_face.h"

#include <stdio.h>

void edit_preview(struct game *game) {
    stage_forecast(game->stage, &game->tray.editor.plan, game->tray.cursor);
    stage_preview(game->stage, true);
}

static const char *blocking_help(struct card card) {
    if (card.kind == CARD_REPEAT) {
        return "It always blocks. Times sets its count.";
    }
    if (card.kind == CARD_ZAP) {
        return "It takes no time, so it holds nothing up.";
    }
    return card.blocking ? "Blocking: the cards behind it are held until it ends."
                         : "Not blocking: the next card starts together with it.";
}

void edit_explain(struct game *game, struct card card) {
    if (!game->stage->verdict.on) {
        char text[NOTE_TEXT_SIZE];
        snprintf(text, sizeof text, "%s\n%s", card_help(card.kind), blocking_help(card));
        sidebar_note(&game->sidebar, card_icon(card.kind), COLOR_LANES[game->tray.cursor.lane],
                     card_name(card.kind), text);
    }
}

void edit_select(struct game *game, struct slot slot) {
    struct tray *tray = &game->tray;
    tray_select(tray, slot);
    edit_preview(game);
    if (tray->zone == ZONE_MENU) {
        tray->zone = ZONE_LANES;
    }
    const struct card *card = plan_card(&tray->editor.plan, tray->cursor);
    if (card) {
        edit_explain(game, *card);
    }
}

static void refuse(struct game *game) {
    struct tray *tray = &game->tray;
    if (tray->editor.refusal.text[0] != '\0') {
        sound_play(game->ui.sound, SOUND_REFUSE);
        sidebar_note(&game->sidebar, ICON_WARNING, COLOR_GOLD, "That cannot be done",
                     tray->editor.refusal.text);
        ui_animate(&game->ui, act_name(act_shake(game->world, &tray->shake, 5, 0.3, 7), "no"));
    }
}

static bool conclude(struct game *game, bool changed, struct slot cursor, enum sound_effect sound) {
    if (!changed) {
        refuse(game);
        return false;
    }
    sound_play(game->ui.sound, sound);
    stage_clear_verdict(game->stage);
    tip_show(&game->sidebar, game->stage->number);
    edit_select(game, cursor);
    tray_arrange(&game->tray);
    progress_note_plan(game);
    return true;
}

bool edit_insert(struct game *game, struct slot slot, enum card_kind kind) {
    struct tray *tray = &game->tray;
    bool changed = editor_insert(&tray->editor, slot, kind);
    if (changed && tray->carried) {
        tray->carried->card = *plan_card(&tray->editor.plan, slot); /* it now has an id */
    }
    if (changed) {
        /* The robot glances the way that it is being sent. */
        struct robot *robot = &game->stage->robots[slot.lane];
        act nod = act_parallel(robot_look(game->world, robot, point_of(card_step(kind))),
                               robot_jolt(game->world, robot, 0.1f));
        act_push(game->stage->effects, nod, 0);
    }
    return conclude(game, changed, slot, SOUND_CARD_ADD);
}

void edit_append(struct game *game, enum card_kind kind) {
    struct slot cursor = game->tray.cursor;
    edit_insert(game, (struct slot){cursor.lane, cursor.index + 1}, kind);
}

void edit_remove(struct game *game, struct slot slot) {
    /* The card before it is selected, so that what is added next takes its place. */
    struct slot before = {slot.lane, slot.index - 1};
    conclude(game, editor_remove(&game->tray.editor, slot), before, SOUND_CARD_REMOVE);
}

void edit_move(struct game *game, struct slot from, struct slot to) {
    conclude(game, editor_move(&game->tray.editor, from, to), to, SOUND_CARD_ADD);
}

void edit_toggle(struct game *game) {
    struct editor *editor = &game->tray.editor;
    struct slot slot = game->tray.cursor;
    const struct card *card = plan_card(&editor->plan, slot);
    bool changed = card && card->kind == CARD_REPEAT ? editor_cycle_times(editor, slot)
                                                     : editor_toggle_blocking(editor, slot);
    conclude(game, changed, slot, SOUND_CARD_TOGGLE);
}

void edit_undo(struct game *game) {
    struct tray *tray = &game->tray;
    struct slot cursor = tray->cursor;
    if (cursor.index == tray->editor.plan.lanes[cursor.lane].count - 1) {
        cursor.index = LANE_MAX_CARDS; /* at the end of its lane, it stays at the end */
    }
    conclude(game, editor_undo(&tray->editor), cursor, SOUND_BACK);
}

void edit_reset(struct game *game) {
    bool changed = editor_replace(&game->tray.editor, &game->stage->level.starting_plan);
    if (conclude(game, changed, (struct slot){0, LANE_MAX_CARDS}, SOUND_CARD_REMOVE)) {
        toast_show(&game->toaster, TOAST_NEWS, "The starting cards are back. Undo restores yours.");
    } else {
        toast_show(&game->toaster, TOAST_NEWS, "These are the starting cards.");
    }
}
