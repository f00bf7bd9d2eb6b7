/* Gathers the rows of each view, and keeps the selection on its action or its call. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define READING_SECONDS 1.2

enum {
    FEW = 50,              /* so few actions all start unfolded; a list with more starts folded */
    WORK_A_PICTURE = 1200, /* rows; a longer list is gathered less often */
    WORK_OF_FILTERING = 20,
    ROWS_A_REST = 12, /* of the recording, each of which is a search of its own */
    TUNING_RESTS = 12,
    MOST_TIMINGS = 6, /* rows for one call, as when its duration is random */
};

static void add_row(act_inspector *self, row added) {
    if (self->list.count == self->row_room) {
        int room = 2 * self->row_room + 64;
        row *rows = realloc(self->rows, (size_t)room * sizeof *rows);
        if (!rows) {
            return;
        }
        self->rows = rows;
        self->row_room = room;
    }
    self->rows[self->list.count++] = added;
}

/* ---- What a row says ---- */

identity act__identity_of_row(const act_inspector *self, const row *told) {
    act_info info = act_inspect(told->action);
    for (int i = 1; i < MOST_WORLDS && act_is_null(act_parent(told->action)); i++) {
        info.name = self->worlds[i].world == told->action.world ? self->worlds[i].name : info.name;
    }
    return told->bar ? told->bar->who : act__identity_of(&info);
}

reason act__explain_row(act_inspector *self, const row *told) {
    const bar *run = told->bar;
    if (run && self->view == VIEW_TUNING) {
        act_timing timing = act__tuned_timing(&self->tunings, run->who.site, &run->timing);
        uint32_t ink = act__is_same_timing(&timing, &run->timing) ? INK_MUTED : INK_GOLD;
        return (reason){ink, .brief = act__timing_text(&timing, &timing)};
    }
    if (run && self->picked && act__share_a_row(self, run, self->picked)) {
        return act__explain_bar(&self->past, self->picked);
    }
    bool is_over = run && run->outcome != OUTCOME_NONE && act_is_finished(told->action);
    return is_over ? act__explain_bar(&self->past, run)
                   : act__explain_action(&self->past, told->action);
}

/* Each word of the filter must be somewhere in the row. */
static bool passes_filter(act_inspector *self, const row *tried) {
    identity who = act__identity_of_row(self, tried);
    phrase all =
        act__phrase("%s %s %s %s", who.name, act__what_of(&who).text, act__place_of(who.site).text,
                    act__explain_row(self, tried).brief.text);
    for (const char *rest = self->filter; *rest; rest += strspn(rest, " ")) {
        phrase word = act__phrase("%.*s", (int)strcspn(rest, " "), rest);
        const char *at = all.text;
        while (*at && !act__match(at, word.text)) {
            at++;
        }
        if (!*at) {
            return false;
        }
        rest += strlen(word.text);
    }
    return true;
}

static void filter_rows(act_inspector *self) {
    int count = self->list.count;
    self->rests += count * WORK_OF_FILTERING / WORK_A_PICTURE;
    self->list.count = 0;
    for (int i = 0; i < count; i++) {
        row tried = self->rows[i];
        if (passes_filter(self, &tried)) {
            add_row(self, (row){tried.action, tried.bar, .interest = tried.interest});
        }
    }
}

/* ---- The tree ---- */

/* In a large world, only what makes the decisions starts open. The youngest script on the root is
 * the one that the player has just set off. */
static void fold_at_first(const act_inspector *self, row *list) {
    act_info info = act_inspect(list->action);
    bool is_in_charge = list->depth == 1 && info.status == ACT_STATUS_RUNNING &&
                        (info.kind == ACT_KIND_SCRIPT || info.kind == ACT_KIND_CUSTOM);
    list->is_folded = list->depth > 0 && !self->opens_all && (!is_in_charge || info.children > FEW);
    if (is_in_charge && info.kind == ACT_KIND_SCRIPT) {
        list->interest = 1 / (float)(1 + info.elapsed);
    }
    int oldest = self->fold_count > MOST_FOLDS ? self->fold_count - MOST_FOLDS : 0;
    for (int i = oldest; i < self->fold_count; i++) {
        const row *fold = &self->folds[i % MOST_FOLDS];
        list->is_folded =
            act_is_same(fold->action, list->action) ? fold->is_folded : list->is_folded;
    }
}

void act__fold_row(act_inspector *self, bool is_folded) {
    self->selected.is_folded = is_folded;
    self->folds[self->fold_count++ % MOST_FOLDS] = self->selected;
    self->is_following = false;
    self->rests = 0;
}

/* A timeline need not be on any list, so one that is not is shown under whatever plays it. */
static void add_tree(act_inspector *self, act action, int depth) {
    act child = act_timeline_of(action);
    child = child.world && act_is_null(act_parent(child)) ? child : act_first_child(action);
    row added = {action, .depth = (short)depth, .has_children = child.world != NULL};
    if (added.has_children && !self->filter[0]) {
        fold_at_first(self, &added);
    }
    add_row(self, added);
    for (; !added.is_folded && child.world; child = act_next_sibling(child)) {
        add_tree(self, child, depth + 1);
    }
}

static void gather_trees(act_inspector *self) {
    size_t count = self->tunings.world ? act_count(self->tunings.world) : 0;
    self->opens_all = count <= (self->opens_all ? 2 * FEW : FEW);
    for (int i = 0; i < MOST_WORLDS; i++) {
        if (self->worlds[i].world) {
            add_tree(self, act_root(self->worlds[i].world), 0);
        }
    }
    self->rests = self->list.count / WORK_A_PICTURE;
}

/* ---- Calls ---- */

/* A call has a row for each name that it gives or, where it is to be tuned, for each timing. */
bool act__share_a_row(const act_inspector *self, const bar *a, const bar *b) {
    if (!act__is_same_call(&a->who, &b->who)) {
        return false;
    }
    return self->view == VIEW_TUNING ? act__is_same_timing(&a->timing, &b->timing)
                                     : strcmp(a->who.name, b->who.name) == 0;
}

/* It is added if it is not there yet. NULL if the bar is to have none. */
static row *row_for(act_inspector *self, const bar *shown) {
    int count = self->list.count;
    int of_its_call = 0;
    for (int i = 0; i < count; i++) {
        if (act__is_same_call(&self->rows[i].bar->who, &shown->who)) {
            if (act__share_a_row(self, self->rows[i].bar, shown)) {
                return &self->rows[i];
            }
            of_its_call++;
        }
    }
    if (self->view != VIEW_TUNING || (shown->is_tunable && of_its_call < MOST_TIMINGS)) {
        add_row(self, (row){.bar = shown});
    }
    return self->list.count > count ? &self->rows[count] : NULL;
}

/* A row tells of its latest bar, but keeps to a trouble, since the tab's warning leads there. */
static bool says_more(const bar *a, const bar *b) {
    if (act__is_trouble(a) != act__is_trouble(b)) {
        return act__is_trouble(a);
    }
    return a->end != b->end ? a->end > b->end : a->begin > b->begin;
}

/* Of the whole recording; or else those that the X-ray has found, and then the troubles too. */
static void add_bars(act_inspector *self, bool adds_all) {
    for (const bar *next = self->past.bars; next < self->past.bars + MOST_BARS; next++) {
        bool is_wanted = adds_all || next->is_found || (self->is_narrowed && act__is_trouble(next));
        row *shared = is_wanted && next->outcome != OUTCOME_NONE ? row_for(self, next) : NULL;
        if (!shared) {
            continue;
        }
        if (next == shared->bar || says_more(next, shared->bar)) {
            shared->bar = next;
            shared->action = next->outcome == OUTCOME_RUNNING ? next->action : (act){0};
        }
        bool has_failed = next->outcome == OUTCOME_UNHEARD || next->is_taken_over ||
                          next->cause == ACT_CAUSE_FORGOTTEN;
        shared->has_failed |= has_failed;
        shared->has_gone_well |= !has_failed && next->outcome != OUTCOME_RUNNING;
    }
}

/* Of those in `found`. One that the recording does not know is given a bar outside it. */
static void add_actions(act_inspector *self, size_t count, bool is_xrayed) {
    bar *spare = self->unrecorded;
    for (size_t i = 0; i < count && spare < self->unrecorded + MOST_UNRECORDED; i++) {
        *spare = act__bar_of(&self->past, self->found[i]);
        spare->is_found = is_xrayed;
        bool is_group = spare->who.kind >= ACT_KIND_SERIAL && spare->who.kind <= ACT_KIND_REPEAT;
        row *shared = is_group ? NULL : row_for(self, spare);
        spare += shared && shared->bar == spare;
        float interest = is_xrayed ? act__interest_of(self->found[i]) : 0;
        if (shared && interest > shared->interest) {
            shared->action = self->found[i];
            shared->interest = interest;
        }
    }
}

/* Troubles come first, then what has never once gone well, and last of all the waits. But what the
 * X-ray has found is in the order of its lanes, as it would be in the tree. */
static double rank_of(const row *ranked) {
    if (act__is_trouble(ranked->bar)) {
        return -INFINITY;
    }
    if (ranked->bar->is_found) {
        return ranked->bar->lane;
    }
    if (ranked->has_failed && !ranked->has_gone_well) {
        return 1;
    }
    return ranked->bar->who.kind == ACT_KIND_WAIT ? 3 : 2;
}

/* Within a rank the newest is first, but what goes on all the time stays put. */
static int compare_rows(const void *first, const void *second) {
    const bar *a = ((const row *)first)->bar;
    const bar *b = ((const row *)second)->bar;
    int order = (rank_of(first) > rank_of(second)) - (rank_of(first) < rank_of(second));
    order = order ? order : (a->woke_at < b->woke_at) - (a->woke_at > b->woke_at);
    order = order ? order : a->who.site.line - b->who.site.line;
    return order ? order : strcmp(a->who.name, b->who.name);
}

/* ---- The selection ---- */

static void select_row(act_inspector *self, int number, bool reveals) {
    pane *list = &self->list;
    number = (int)within((float)number, 0, (float)list->count - 1);
    self->selected_number = number;
    self->selected = list->count > 0 ? self->rows[number] : (row){0};
    const bar *run = self->selected.bar;
    self->chosen = run ? *run : act__bar_of(&self->past, self->selected.action);
    if (reveals && list->rect.height > 0) {
        float in_view = list->rect.height / list->row_height;
        list->top = within(list->top, (float)number + 1 - in_view, (float)number);
    }
}

void act__choose_row(act_inspector *self, int number) {
    select_row(self, number, true);
    self->is_following = false;
    self->picked = NULL;
}

static void find_selection(act_inspector *self) {
    int liveliest = 0;
    for (int i = 0; i < self->list.count; i++) {
        const row *next = &self->rows[i];
        liveliest = next->interest > self->rows[liveliest].interest ? i : liveliest;
        if (next->bar ? act__share_a_row(self, next->bar, &self->chosen)
                      : next->action.index == self->selected.action.index &&
                            act_is_same(next->action, self->selected.action)) {
            self->selected_number = i;
        }
    }
    select_row(self, self->selected_number, self->is_following);
    if (self->is_following && self->list.count > 0 && self->clock >= self->reading_until &&
        self->rows[liveliest].interest > self->selected.interest) {
        select_row(self, liveliest, true);
        self->reading_until = self->clock + READING_SECONDS;
    }
}

void act__show_view(act_inspector *self, view shown) {
    self->view = shown;
    self->list.count = self->selected_number = self->rests = 0;
    self->list.top = 0;
    self->selected = (row){0};
    self->chosen = shown == VIEW_EDITOR ? self->chosen : (bar){.outcome = OUTCOME_NONE};
    self->picked = NULL;
    self->reading_until = 0;
    self->is_following = true;
}

void act__gather_rows(act_inspector *self) {
    if (self->rests > 0 || self->view == VIEW_EDITOR) {
        return;
    }
    size_t count = act__search_subject(self, self->found, MOST_UNRECORDED);
    self->list.count = 0;
    self->is_narrowed = false;
    if (self->subject.part_count > 0) {
        add_bars(self, false);
        add_actions(self, count, true);
    }
    /* What keeps a thing from ever being moved lies elsewhere, so then nothing is hidden. */
    self->is_narrowed = self->list.count > 0;
    if (self->view == VIEW_PAST || (self->view == VIEW_TUNING && !self->is_narrowed)) {
        add_bars(self, !self->is_narrowed);
        self->rests = self->is_narrowed ? 0 : self->list.count / ROWS_A_REST;
    }
    if (self->view == VIEW_TUNING && !self->is_narrowed && self->tunings.world) {
        count = act__flatten(act_root(self->tunings.world), self->found, MOST_FOUND);
        add_actions(self, count, false);
        self->rests += TUNING_RESTS;
    }
    if (self->list.count > 0) {
        qsort(self->rows, (size_t)self->list.count, sizeof(row), compare_rows);
    } else if (self->view == VIEW_NOW) {
        gather_trees(self);
    }
    if (self->filter[0]) {
        filter_rows(self);
    }
    find_selection(self);
}
