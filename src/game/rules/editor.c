/* Each edit is made on a copy of the plan, and kept only if the level allows the result. */
#include "game/rules/editor.h"

#include <string.h>

static bool nothing_to_do(struct editor *editor) {
    editor->refusal.text[0] = '\0';
    return false;
}

/* An Until that has lost some of its cards must not take in others later, unasked. */
static void trim_spans(struct plan *plan) {
    for (struct lane *lane = plan->lanes; lane < plan->lanes + PLAN_LANES; lane++) {
        for (int index = 0; index < lane->count; index++) {
            if (lane->cards[index].kind == CARD_UNTIL) {
                int width = index - lane_round_start(lane, index);
                lane->cards[index].span = width > 1 ? width : 1;
            }
        }
    }
}

static bool commit(struct editor *editor, const struct plan *edited) {
    if (!plan_is_allowed(edited, &editor->allowance, &editor->refusal)) {
        return false;
    }
    if (editor->undo_count == EDITOR_UNDO_LIMIT) {
        memmove(editor->history, editor->history + 1, EDITOR_UNDO_LIMIT * sizeof *edited);
        editor->undo_count--;
    }
    editor->plan = *edited;
    trim_spans(&editor->plan);
    editor->history[++editor->undo_count] = editor->plan;
    editor->redo_count = 0;
    return true;
}

static struct card take_card(struct plan *plan, struct slot slot) {
    struct lane *lane = &plan->lanes[slot.lane];
    struct card *gap = &lane->cards[slot.index];
    struct card card = *gap;
    lane->count--;
    memmove(gap, gap + 1, (size_t)(lane->count - slot.index) * sizeof *gap);
    return card;
}

static bool put_card_and_commit(struct editor *editor, struct plan *edited, struct slot slot,
                                struct card card) {
    if (!allowance_has_lane(&editor->allowance, slot.lane) || slot.index < 0) {
        return nothing_to_do(editor);
    }
    struct lane *lane = &edited->lanes[slot.lane];
    if (lane->count == LANE_MAX_CARDS) {
        return problem_set(&editor->refusal, "A lane holds at most %d cards.", LANE_MAX_CARDS);
    }
    int index = slot.index < lane->count ? slot.index : lane->count;
    struct card *gap = &lane->cards[index];
    memmove(gap + 1, gap, (size_t)(lane->count - index) * sizeof *gap);
    *gap = card;
    lane->count++;
    return commit(editor, edited);
}

/* Cards get fresh ids, so that none is taken for one that it replaces. */
static struct plan with_fresh_ids(const struct plan *plan, struct plan old) {
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        struct lane *target = &old.lanes[lane];
        for (target->count = 0; target->count < plan->lanes[lane].count; target->count++) {
            target->cards[target->count] = plan_adopt(&old, plan->lanes[lane].cards[target->count]);
        }
    }
    return old;
}

void editor_open(struct editor *editor, const struct plan *plan,
                 const struct allowance *allowance) {
    editor->plan = with_fresh_ids(plan, editor->plan);
    trim_spans(&editor->plan);
    editor->allowance = *allowance;
    editor->refusal.text[0] = '\0';
    editor->history[0] = editor->plan;
    editor->undo_count = 0;
    editor->redo_count = 0;
}

bool editor_insert(struct editor *editor, struct slot slot, struct card card) {
    struct plan edited = editor->plan;
    return put_card_and_commit(editor, &edited, slot, plan_adopt(&edited, card));
}

bool editor_remove(struct editor *editor, struct slot slot) {
    if (!plan_card(&editor->plan, slot)) {
        return nothing_to_do(editor);
    }
    struct plan edited = editor->plan;
    take_card(&edited, slot);
    return commit(editor, &edited);
}

bool editor_move(struct editor *editor, struct slot from, struct slot to) {
    if (!plan_card(&editor->plan, from)) {
        return nothing_to_do(editor);
    }
    bool is_last = from.index == editor->plan.lanes[from.lane].count - 1;
    if (to.lane == from.lane && (to.index == from.index || (is_last && to.index > from.index))) {
        return nothing_to_do(editor);
    }
    struct plan edited = editor->plan;
    return put_card_and_commit(editor, &edited, to, take_card(&edited, from));
}

bool editor_change(struct editor *editor, struct slot slot) {
    if (!plan_card(&editor->plan, slot)) {
        return nothing_to_do(editor);
    }
    struct plan edited = editor->plan;
    struct card *card = &edited.lanes[slot.lane].cards[slot.index];
    if (card_can_unblock(card->kind)) {
        card->blocking = !card->blocking;
    } else if (card->kind == CARD_REPEAT) {
        card->times = card->times < REPEAT_MAX_TIMES ? card->times + 1 : REPEAT_MIN_TIMES;
    } else if (editor->allowance.color_count > 1) {
        card->event = (enum event_color)((int)card->event % editor->allowance.color_count + 1);
    } else {
        return problem_set(&editor->refusal, "This level has only one colour.");
    }
    return commit(editor, &edited);
}

bool editor_widen(struct editor *editor, struct slot slot) {
    const struct card *card = plan_card(&editor->plan, slot);
    if (!card || card->kind != CARD_UNTIL) {
        return nothing_to_do(editor);
    }
    struct plan edited = editor->plan;
    struct lane *lane = &edited.lanes[slot.lane];
    struct card *until = &lane->cards[slot.index];
    until->span = UNTIL_MAX_SPAN;
    int widest = slot.index - lane_round_start(lane, slot.index);
    if (widest <= 1) {
        return problem_set(&editor->refusal, "This Until has no more cards to take in.");
    }
    until->span = card->span % widest + 1;
    return commit(editor, &edited);
}

bool editor_replace(struct editor *editor, const struct plan *plan) {
    if (plan_equals(plan, &editor->plan)) {
        return nothing_to_do(editor);
    }
    struct plan edited = with_fresh_ids(plan, editor->plan);
    return commit(editor, &edited);
}

static bool travel(struct editor *editor, int edits) {
    int next_id = editor->plan.next_id; /* carries on, so that an undone card's id is not reused */
    editor->undo_count += edits;
    editor->redo_count -= edits;
    editor->plan = editor->history[editor->undo_count];
    editor->plan.next_id = next_id;
    return true;
}

bool editor_undo(struct editor *editor) {
    return editor->undo_count > 0 ? travel(editor, -1)
                                  : problem_set(&editor->refusal, "There is nothing to undo.");
}

bool editor_redo(struct editor *editor) {
    return editor->redo_count > 0 ? travel(editor, 1)
                                  : problem_set(&editor->refusal, "There is nothing to redo.");
}
