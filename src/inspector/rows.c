/* Gathers the rows of each view, and keeps the selection on its action or track. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define READING_SECONDS 1.2

enum {
    FEW = 50,              /* so few actions all start unfolded; a list with more starts folded */
    WORK_A_PICTURE = 1200, /* rows; a longer list is gathered less often */
    WORK_OF_FILTERING = 20,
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

account act__account_of_row(act_inspector *self, const row *told) {
    const track *owner = told->track;
    bool is_picked = owner && self->view == VIEW_PAST && self->picked.track == owner;
    const bar *run = is_picked ? &self->picked : owner ? &owner->latest : NULL;
    act action = self->view == VIEW_NOW || (run && !run->track) ? told->action
                 : run && run->outcome == OUTCOME_RUNNING       ? run->action
                                                                : (act){0};
    account made = run && act_is_null(action) ? act__account_of_bar(&self->past, owner, run)
                                              : act__account_of_action(&self->past, action);
    if (owner && self->view == VIEW_PAST) {
        made.lane = owner->lane;
        made.blocks = false;
        made.progress = -1;
    }
    made.has_lane &= self->view == VIEW_PAST || (self->view == VIEW_NOW && !act_is_null(action));
    for (int i = 1; i < MOST_WORLDS; i++) {
        if (self->worlds[i].world && act_is_same(told->action, act_root(self->worlds[i].world))) {
            act__say(WRITER(made.title.name), "%s", self->worlds[i].name);
        }
    }
    made.title = owner ? owner->title : made.title;
    if (owner && self->view == VIEW_TUNING) {
        const tuning *tuned = act__tuning_for(&self->tunings, owner->site, &owner->timing);
        bool is_tuned = tuned && !act__is_same_timing(&tuned->to, &tuned->from);
        act__say_timing(WRITER(made.brief), is_tuned ? &tuned->to : &owner->timing, false);
        made.color = is_tuned ? INK_GOLD : INK_MUTED;
        made.more[0] = '\0';
        made.progress = -1;
    }
    return made;
}

/* Each word of the filter must be somewhere in the row. */
static bool passes_filter(act_inspector *self, const row *tried) {
    if (!self->filter[0]) {
        return true;
    }
    account told = act__account_of_row(self, tried);
    char all[512];
    act__say(WRITER(all), "%s %s %s %s:%d", told.title.name, told.title.what, told.brief,
             act__base_name(told.site.file ? told.site.file : ""), told.site.line);
    for (const char *rest = self->filter; *rest; rest += strspn(rest, " ")) {
        char word[sizeof self->filter];
        act__say(WRITER(word), "%.*s", (int)strcspn(rest, " "), rest);
        const char *at = all;
        while (*at && !act__match(at, word)) {
            at++;
        }
        if (!*at) {
            return false;
        }
        rest += strlen(word);
    }
    return true;
}

/* ---- The tree ---- */

/* A timeline need not be on any list, so one that is not is shown under whatever plays it. */
static act first_inside(act action) {
    act timeline = act_timeline_of(action);
    return timeline.world && act_is_null(act_parent(timeline)) ? timeline : act_first_child(action);
}

/* In a large world, only what makes the decisions starts open. The youngest script on the root is
 * the one that the player has just set off. */
static void fold_at_first(const act_inspector *self, row *list) {
    act_info info = act_inspect(list->action);
    bool is_in_charge = list->depth == 1 && info.status == ACT_STATUS_RUNNING &&
                        (info.kind == ACT_KIND_SCRIPT || info.kind == ACT_KIND_CUSTOM);
    list->is_folded = list->depth > 0 && !self->opens_all && (!is_in_charge || info.children > FEW);
    list->interest =
        is_in_charge && info.kind == ACT_KIND_SCRIPT ? 1 / (float)(1 + info.elapsed) : 0;
    for (int i = 0; i < MOST_FOLDS; i++) {
        if (act_is_same(self->folds[i].action, list->action)) {
            list->is_folded = self->folds[i].is_folded;
        }
    }
}

/* Returns how much work it was. */
static int visit(act_inspector *self, act action, int depth) {
    act child = first_inside(action);
    row added = {action, .depth = (short)depth, .has_children = child.world != NULL};
    int work = self->filter[0] ? WORK_OF_FILTERING : 1;
    if (self->filter[0]) {
        added = (row){.action = action};
    } else if (added.has_children) {
        fold_at_first(self, &added);
        work += 3;
    }
    if (passes_filter(self, &added)) {
        add_row(self, added);
    }
    for (; !added.is_folded && child.world; child = act_next_sibling(child)) {
        work += visit(self, child, depth + 1);
    }
    return work;
}

void act__fold_row(act_inspector *self, bool is_folded) {
    int slot = self->next_fold;
    for (int i = 0; i < MOST_FOLDS; i++) {
        slot = act_is_same(self->folds[i].action, self->selected.action) ? i : slot;
    }
    self->next_fold = (self->next_fold + (slot == self->next_fold)) % MOST_FOLDS;
    self->folds[slot].action = self->selected.action;
    self->folds[slot].is_folded = is_folded;
    self->is_following = false;
    self->rests = 0;
}

/* ---- Tracks ---- */

/* By rank, which is in `depth`, and then newest first. What goes on all the time keeps its place.
 */
static int compare_rows(const void *first, const void *second) {
    const row *a = first;
    const row *b = second;
    int by_rank = a->depth - b->depth;
    int by_age = (a->track->woke_at < b->track->woke_at) - (a->track->woke_at > b->track->woke_at);
    return by_rank ? by_rank : by_age ? by_age : (a->track > b->track) - (a->track < b->track);
}

/* What has never once gone well comes before what is merely recent. */
static short rank_of(const act_inspector *self, const track *owner) {
    const bar *latest = &owner->latest;

    if (self->view == VIEW_TUNING) {
        return (short)(owner->kind == ACT_KIND_WAIT);
    }
    bool is_suspect =
        !owner->has_gone_well && (latest->outcome == OUTCOME_UNHEARD || latest->taken_over_by ||
                                  latest->cause == ACT_CAUSE_FORGOTTEN);
    return (short)(act__is_trouble(owner) ? 0 : is_suspect ? 1 : 2);
}

/* Tracks that differ only in name are tuned as one. */
static bool is_listed(const act_inspector *self, const track *owner) {
    for (int i = 0; i < self->list.count; i++) {
        const track *other = self->rows[i].track;
        if (other->site.line == owner->site.line && other->site.call == owner->site.call &&
            act__is_same_timing(&other->timing, &owner->timing)) {
            return true;
        }
    }
    return false;
}

static void offer(act_inspector *self, row offered) {
    const track *owner = offered.track;
    bool belongs = self->view == VIEW_NOW    ? true
                   : self->view == VIEW_PAST ? owner->latest.track || !act_is_null(offered.action)
                                             : owner->is_tunable && !is_listed(self, owner);
    if (belongs && passes_filter(self, &offered)) {
        add_row(self, offered);
    }
}

/* What has yet to start, or started before the recording, can be tuned too. */
static void make_tracks(act_inspector *self, act list, int *visits_left) {
    for (act child = first_inside(list); child.world && --*visits_left > 0;
         child = act_next_sibling(child)) {
        if (act_get_timing(child, &(act_timing){0})) {
            act__track_of(&self->past, child);
        }
        make_tracks(self, child, visits_left);
    }
}

static void gather_tracks(act_inspector *self) {
    if (self->view == VIEW_TUNING && self->tunings.world) {
        make_tracks(self, act_root(self->tunings.world), &(int){WORK_A_PICTURE});
        self->rests = 15;
    }
    for (int i = 0; i < self->past.track_count; i++) {
        track *owner = &self->past.tracks[i];
        offer(self, (row){.track = owner, .depth = rank_of(self, owner)});
    }
    if (self->list.count > 0) {
        qsort(self->rows, (size_t)self->list.count, sizeof(row), compare_rows);
    }
}

/* The tab's warning leads to these, whatever is X-rayed. */
static void add_troubles(act_inspector *self) {
    for (int i = 0; self->view == VIEW_PAST && i < self->past.track_count; i++) {
        track *owner = &self->past.tracks[i];
        if (act__is_trouble(owner) && !is_listed(self, owner)) {
            offer(self, (row){.track = owner});
        }
    }
}

/* ---- The selection ---- */

void act__select_row(act_inspector *self, int number) {
    pane *list = &self->list;
    number = (int)within((float)number, 0, (float)list->count - 1);
    self->selected_number = number;
    self->selected = list->count > 0 ? self->rows[number] : (row){0};
    if (list->rect.height > 0) {
        float in_view = list->rect.height / list->row_height;
        list->top = within(list->top, (float)number + 1 - in_view, (float)number);
    }
}

static void find_selection(act_inspector *self) {
    int liveliest = 0;
    for (int i = 0; i < self->list.count; i++) {
        const row *next = &self->rows[i];
        liveliest = next->interest > self->rows[liveliest].interest ? i : liveliest;
        if (next->track ? next->track == self->selected.track
                        : next->action.index == self->selected.action.index &&
                              act_is_same(next->action, self->selected.action)) {
            self->selected_number = i;
        }
    }
    float top = self->list.top;
    act__select_row(self, self->selected_number);
    self->list.top = self->is_following ? self->list.top : top;
    if (self->is_following && self->list.count > 0 && self->clock >= self->reading_until &&
        self->rows[liveliest].interest > self->selected.interest) {
        act__select_row(self, liveliest);
        self->reading_until = self->clock + READING_SECONDS;
    }
}

void act__gather_rows(act_inspector *self) {
    if (self->rests > 0) {
        return;
    }
    act__examine_subject(self);
    self->list.count = 0;
    for (int i = 0; i < self->subject.count; i++) {
        offer(self, self->subject.findings[i]);
    }
    /* What keeps a thing from ever being moved lies elsewhere, so then nothing is hidden. */
    self->is_narrowed = self->list.count > 0;
    if (self->is_narrowed) {
        add_troubles(self);
    } else if (self->view != VIEW_NOW) {
        gather_tracks(self);
    } else {
        size_t count = self->tunings.world ? act_count(self->tunings.world) : 0;
        self->opens_all = count <= (self->opens_all ? 2 * FEW : FEW);
        for (int i = 0; i < MOST_WORLDS; i++) {
            act_world *world = self->worlds[i].world;
            self->rests += world ? visit(self, act_root(world), 0) / WORK_A_PICTURE : 0;
        }
    }
    find_selection(self);
}
