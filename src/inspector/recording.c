#include "recording.h"

#include "playhead.h"

#include <string.h>

enum {
    MOST_TIMINGS = 6, /* tracks for one call and name, as when its duration is random... */
    MOST_NAMES = 24,  /* ...and for one call */
    MOST_STEPS = 64,  /* of a timeline, that get bars */
};

/* Bars a second, and how many seconds' worth may come at once. */
#define RATION 400.0
#define LINE_RATION 10.0
#define BURST_SECONDS 2.5

#define LULL_SECONDS 5

/* ---- Tracks ---- */

static bool is_composite(act_kind kind) {
    return (kind >= ACT_KIND_SERIAL && kind <= ACT_KIND_REPEAT) || kind == ACT_KIND_TIMELINE;
}

title act__title_of(act action, const act_info *info, bool inherits) {
    title made = {"", ""};
    writer what = {made.what, sizeof made.what, 0};
    act__say(&what, "%s", info->type);
    const char *call = info->call ? act__match(info->call, "act_") : NULL;
    if (call && act__match(call, info->type) && !is_composite(info->kind) &&
        info->kind != ACT_KIND_LIST) {
        act__say_subject(&what, call);
    }
    act_info named = *info;
    while (inherits && strcmp(named.name, named.type) == 0) {
        action = act_parent(action);
        named = act_inspect(action);
        inherits = is_composite(named.kind);
    }
    if (strcmp(named.name, named.type) != 0 &&
        (is_composite(named.kind) || named.name == info->name)) {
        act__say(WRITER(made.name), "%s", named.name);
    }
    return made;
}

static void clear_track(recording *self, track *old) {
    for (bar *next = self->bars; next < self->bars + MOST_BARS; next++) {
        next->track = next->track == old ? NULL : next->track;
    }
    memset(old, 0, sizeof *old);
}

static track *older(track *a, track *b) {
    return a && a->used < b->used ? a : b;
}

static bool is_same_call(const track *a, const track *b) {
    /* A script's line is the one at which it waits, so that changes. */
    return a->kind == b->kind && (a->site.line == b->site.line || a->kind == ACT_KIND_SCRIPT) &&
           a->site.call == b->site.call && a->site.file == b->site.file &&
           strcmp(a->title.what, b->title.what) == 0;
}

/* Only the fields of `wanted` before `latest` are read. */
static track *find_track(recording *self, const track *wanted) {
    track *oldest = NULL;
    track *of_call = NULL;
    track *of_name = NULL;
    int names = 0;
    int timings = 0;
    track *found = self->tracks;
    for (; found < self->tracks + self->track_count; found++) {
        oldest = older(oldest, found);
        if (!is_same_call(found, wanted)) {
            continue;
        }
        of_call = older(of_call, found);
        names++;
        if (strcmp(found->title.name, wanted->title.name) != 0) {
            continue;
        }
        of_name = older(of_name, found);
        timings++;
        if (act__is_same_timing(&found->timing, &wanted->timing)) {
            break;
        }
    }
    if (found < self->tracks + self->track_count) {
        /* It is there already. */
    } else if (timings >= MOST_TIMINGS || names >= MOST_NAMES) {
        found = timings >= MOST_TIMINGS ? of_name : of_call;
    } else if (self->track_count == MOST_TRACKS) {
        found = oldest;
        clear_track(self, found);
    } else {
        self->track_count++;
    }
    memcpy(found, wanted, offsetof(track, latest));
    found->used = ++self->uses;
    self->has_lines |= wanted->site.file != NULL;
    return found;
}

track *act__track_of(recording *self, act action) {
    act_info info = act_inspect(action);
    track wanted = {.title = act__title_of(action, &info, true),
                    .site = {info.file, info.call, info.line},
                    .kind = info.kind,
                    .value = info.value};
    for (act inner = action; !act_is_null(act_parent(inner)); inner = act_parent(inner)) {
        wanted.lane = act_lane(inner);
    }
    wanted.is_tunable = info.call && info.file && strlen(info.call) <= MOST_CALL_BYTES &&
                        act__original_timing(self->tunings, action, &wanted.timing);
    return find_track(self, &wanted);
}

/* ---- Plots ---- */

/* The last sample is always the newest, and is kept once it is far enough from the one before. */
static void sample(struct plot *plot, double now) {
    double values[4] = {0};
    size_t count = act_get_values(plot->action, values);
    if (count == 0) {
        return;
    }
    if (plot->count == MOST_SAMPLES) {
        for (plot->count = 0; plot->count < MOST_SAMPLES / 2; plot->count++) {
            plot->samples[plot->count] = plot->samples[2 * plot->count];
        }
        plot->gap = 1.5 * (now - plot->begin) / MOST_SAMPLES;
    }
    struct sample *next = &plot->samples[plot->count];
    next -= plot->count > 1 && next[-1].time - next[-2].time <= plot->gap;
    *next =
        (struct sample){(float)(now - plot->begin),
                        {(float)values[0], (float)values[1], (float)values[2], (float)values[3]}};
    plot->count = (int)(next - plot->samples) + 1;
    plot->values = (int)count;
}

/* ---- Bars ---- */

/* Where an action's running bar is linked, or the end of that chain. */
static bar **link_to(recording *self, act action) {
    bar **link = &self->running[action.index % BUCKETS];
    while (*link && !act_is_same((*link)->action, action)) {
        link = &(*link)->next_running;
    }
    return link;
}

static void end_bar(recording *self, bar *ended, outcome how) {
    *link_to(self, ended->action) = ended->next_running;
    ended->outcome = how;
    ended->end = self->now;
    if (ended->track) {
        struct plot *plot = &ended->track->plot;
        plot->action = act_is_same(plot->action, ended->action) ? (act){0} : plot->action;
        ended->track->latest = *ended;
        ended->track->has_gone_well |= how == OUTCOME_COMPLETED && !ended->taken_over_by;
    }
}

/* What is still running is spared, unless there is little else. */
static bar *add_bar(recording *self, track *owner, outcome how) {
    bar *added = NULL;
    for (int tries = 0; !added || (added->outcome == OUTCOME_RUNNING && tries < 16); tries++) {
        added = &self->bars[self->next_bar++ % MOST_BARS];
    }
    if (added->outcome == OUTCOME_RUNNING) {
        end_bar(self, added, OUTCOME_NONE);
    }
    bool was_quiet = !owner->latest.track || self->now - owner->latest.end > LULL_SECONDS;
    owner->woke_at = was_quiet ? self->now : owner->woke_at;
    *added = (bar){owner, .begin = self->now, .end = self->now, .outcome = how};
    memcpy(added->name, owner->title.name, sizeof added->name);
    owner->has_gone_well |= how == OUTCOME_HEARD;
    owner->latest = *added;
    return added;
}

static void begin_bar(recording *self, act action, bool has_started) {
    if (*link_to(self, action)) {
        return;
    }
    track *owner = act__track_of(self, action);
    bar *begun = add_bar(self, owner, OUTCOME_RUNNING);
    begun->action = action;
    begun->has_started = has_started;
    *link_to(self, action) = begun;
    owner->latest = *begun;
    if (owner->kind == ACT_KIND_TWEEN && has_started && act_is_null(owner->plot.action)) {
        owner->plot = (struct plot){.action = action, .begin = self->now};
        sample(&owner->plot, self->now);
    }
}

static void look_at(recording *self, bar *running) {
    if (!running->track || running->track->kind != ACT_KIND_TWEEN) {
        return;
    }
    if (act_is_same(running->track->plot.action, running->action)) {
        sample(&running->track->plot, self->now);
    }
    if (!running->taken_over_by && act_inspect(running->action).taken_over) {
        static const track unknown = {.title.name = "another tween"};
        act winner = act_taken_over_by(running->action);
        running->taken_over_by = act_is_null(winner) ? &unknown : act__track_of(self, winner);
        running->track->latest = *running;
    }
}

/* A winner may come and go between two frames, so its losers are looked for as it starts. */
static void look_for_losers(recording *self, act tween, const void *value) {
    act found[8];
    size_t count = value ? act_find(tween.world, value, 1, found, 8) : 0;
    for (size_t i = 0; i < count; i++) {
        bar *running = *link_to(self, found[i]);
        if (running) {
            look_at(self, running);
        }
    }
}

const track *act__winner_over(recording *self, act tween) {
    const bar *running = *link_to(self, tween);
    act winner = act_taken_over_by(tween);
    return !act_is_null(winner) ? act__track_of(self, winner)
           : running            ? running->taken_over_by
                                : NULL;
}

/* A timeline's steps never start, so each has a bar for as long as a play lasts. */
static void follow_steps(recording *self, act list, outcome how, int *steps_left) {
    for (act step = act_first_child(list); !act_is_null(step) && *steps_left > 0;
         step = act_next_sibling(step)) {
        act_kind kind = act_inspect(step).kind;
        bar *running = *link_to(self, step);
        --*steps_left;
        if (how == OUTCOME_RUNNING && (kind == ACT_KIND_TWEEN || kind == ACT_KIND_INTERVAL)) {
            begin_bar(self, step, true);
        } else if (how != OUTCOME_RUNNING && running) {
            look_at(self, running);
            end_bar(self, running, how);
        }
        follow_steps(self, step, how, steps_left);
    }
}

static const track *culprit_of(recording *self, const bar *ended) {
    if (ended->cause == ACT_CAUSE_PARENT) {
        act list = act_parent(ended->action);
        while (act_cancel_cause(list) == ACT_CAUSE_PARENT) {
            list = act_parent(list);
        }
        return act_is_null(list) ? NULL : act__track_of(self, list);
    }
    const track *first = self->last_forgotten;
    bool has_spread = ended->cause == ACT_CAUSE_FORGOTTEN && first &&
                      first->latest.end == self->now &&
                      act_is_same(self->forgotten_in, ended->action);
    return has_spread ? first : NULL;
}

static void record_end(recording *self, act action, outcome how) {
    bar *ended = *link_to(self, action);
    if (!ended) {
        return;
    }
    act_info info = act_inspect(action);
    look_at(self, ended);
    if (info.kind == ACT_KIND_SCRIPT) {
        act__track_of(self, action); /* for the line that it had reached */
    }
    ended->cause = act_cancel_cause(action);
    ended->ended_by = culprit_of(self, ended);
    if (ended->cause == ACT_CAUSE_FORGOTTEN) {
        self->last_forgotten = ended->ended_by ? ended->ended_by : ended->track;
        self->forgotten_in = act_parent(action);
    }
    end_bar(self, ended, how);
    if (ended->cause != ACT_CAUSE_REPLACED) {
        follow_steps(self, act_timeline_of(action), OUTCOME_COMPLETED, &(int){MOST_STEPS});
    }
}

/* ---- News ---- */

/* `spent` is the time up to which the ration has been used. */
static bool take_from(double *spent, double now, double per_second) {
    if (*spent > now + BURST_SECONDS) {
        return false;
    }
    *spent = (*spent > now ? *spent : now) + 1 / per_second;
    return true;
}

static bool has_ration(recording *self, const act_news *news) {
    double *of_line = &self->line_rations[((uintptr_t)news->file + (unsigned)news->line) % BUCKETS];
    bool has_some =
        take_from(&self->ration, self->now, RATION) || take_from(of_line, self->now, LINE_RATION);
    self->left_out += !has_some;
    return has_some;
}

static void record_remark(recording *self, const act_news *news) {
    bool is_event = news->kind == ACT_NEWS_EVENT;
    track wanted = {.site = {news->file, is_event ? news->text : NULL, news->line},
                    .event = news->event};
    writer what = {wanted.title.what, sizeof wanted.title.what, 0};
    act__say(&what, "%s", is_event ? "emit" : "mistake");
    if (wanted.site.call) {
        act__say_subject(&what, wanted.site.call);
    } else if (is_event) {
        act__say(WRITER(wanted.title.name), "%p", news->event);
    } else {
        act__say(WRITER(wanted.message), "%s", news->text);
        act__say(WRITER(wanted.title.name), "%.*s", (int)strcspn(news->text, ":"), news->text);
    }
    outcome heard = news->heard > 0 ? OUTCOME_HEARD : OUTCOME_UNHEARD;
    add_bar(self, find_track(self, &wanted), is_event ? heard : OUTCOME_MISTAKE);
}

/* After a snapshot is restored, what came later has not happened. */
static void set_clock(recording *self, double now) {
    if (now < self->now) {
        for (bar *next = self->bars; next < self->bars + MOST_BARS; next++) {
            if (next->begin > now && next->outcome == OUTCOME_RUNNING) {
                end_bar(self, next, OUTCOME_NONE);
            }
            if (next->begin > now) {
                *next = (bar){0};
            } else if (next->end > now && !act_is_finished(next->action) &&
                       !*link_to(self, next->action)) {
                next->outcome = OUTCOME_RUNNING;
                next->end = next->begin;
                next->next_running = NULL;
                *link_to(self, next->action) = next;
            }
        }
        for (track *next = self->tracks; next < self->tracks + self->track_count; next++) {
            next->latest = next->latest.end > now ? (bar){0} : next->latest;
        }
        self->ration = now;
        memset(self->line_rations, 0, sizeof self->line_rations);
    }
    self->now = now;
}

void act__record_news(recording *self, const act_news *news, double now) {
    act action = news->action;
    set_clock(self, now);
    if (news->kind != ACT_NEWS_SIGNAL) {
        if (has_ration(self, news)) {
            record_remark(self, news);
        }
    } else if (news->signal == ACT_STARTED && has_ration(self, news)) {
        /* A composite would only repeat what is in it. */
        act_info info = act_inspect(action);
        if (!is_composite(info.kind)) {
            begin_bar(self, action, true);
            look_for_losers(self, action, info.value);
            follow_steps(self, act_timeline_of(action), OUTCOME_RUNNING, &(int){MOST_STEPS});
        }
    } else if (news->signal == ACT_COMPLETED) {
        record_end(self, action, OUTCOME_COMPLETED);
    } else if (news->signal == ACT_CANCELLED) {
        if (!*link_to(self, action) && !act__is_in_timeline(action) && has_ration(self, news)) {
            begin_bar(self, action, act_is_started(action));
        }
        record_end(self, action, OUTCOME_CANCELLED);
    }
}

void act__record_frame(recording *self, double now) {
    set_clock(self, now);
    for (int i = 0; i < BUCKETS; i++) {
        for (bar *next = self->running[i]; next; next = next->next_running) {
            if (act_is_finished(next->action)) { /* its world was wound back */
                end_bar(self, next, OUTCOME_NONE);
            } else {
                look_at(self, next);
            }
        }
    }
}

void act__stop_recording(recording *self, const act_world *world) {
    for (bar *next = self->bars; next < self->bars + MOST_BARS; next++) {
        if (next->outcome == OUTCOME_RUNNING && (!world || next->action.world == world)) {
            end_bar(self, next, OUTCOME_NONE);
        }
        next->action = world && next->action.world == world ? (act){0} : next->action;
    }
}
