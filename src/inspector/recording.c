#include "recording.h"

#include <math.h>
#include <string.h>

enum {
    MOST_SPARED = 200, /* bars in a row */
    MOST_STEPS = 64,   /* of a timeline, that get bars */
    MOST_LOSERS = 8,
};

/* Bars a second, and how many seconds' worth may come at once. */
#define RATION 200.0
#define LINE_RATION 10.0
#define BURST_SECONDS 3.0

#define LULL_SECONDS 5

/* ---- Describing an action ---- */

identity act__identity_of(const act_info *info) {
    identity who = {{info->file, info->call, info->line}, .kind = info->kind};
    strncpy(who.type, info->type, sizeof who.type - 1);
    strncpy(who.name, info->name == info->type ? "" : info->name, sizeof who.name - 1);
    return who;
}

bool act__is_same_call(const identity *a, const identity *b) {
    /* A script's line is the one at which it waits, so that changes. */
    return a->site.call == b->site.call && a->site.file == b->site.file &&
           (a->site.line == b->site.line || a->kind == ACT_KIND_SCRIPT) &&
           strcmp(a->type, b->type) == 0;
}

static bool is_composite(act_kind kind) {
    return (kind >= ACT_KIND_SERIAL && kind <= ACT_KIND_REPEAT) || kind == ACT_KIND_TIMELINE;
}

static const char *name_around(act action) {
    act_info list = act_inspect(act_parent(action));
    if (!is_composite(list.kind)) {
        return "";
    }
    return list.name == list.type ? name_around(act_parent(action)) : list.name;
}

bar act__bar_of(const recording *self, act action) {
    act_info info = act_inspect(action);
    info.name = info.name == info.type ? name_around(action) : info.name;
    bar made = {act__identity_of(&info), action, .clock = action, .value = info.value};
    made.is_tunable = info.call && info.file && strlen(info.call) <= MOST_CALL_BYTES &&
                      act__original_timing(self->tunings, action, &made.timing);
    for (; !act_is_null(act_parent(action)); action = act_parent(action)) {
        made.lane = act_lane(action);
    }
    return made;
}

bool act__is_trouble(const bar *tried) {
    bool has_died = tried->cause == ACT_CAUSE_FORGOTTEN && tried->culprit.type[0];
    return tried->outcome == OUTCOME_MISTAKE || (tried->who.kind == ACT_KIND_SCRIPT && has_died);
}

/* ---- The ring ---- */

/* Where an action's running bar is linked, or the end of that chain. */
static bar **link_to(recording *self, act action) {
    bar **link = &self->running[action.index % CHAINS];
    while (*link && !act_is_same((*link)->action, action)) {
        link = &(*link)->next_running;
    }
    return link;
}

bar *act__running_bar(recording *self, act action) {
    return *link_to(self, action);
}

static size_t bucket_of(const bar *kept) {
    site at = kept->who.site;
    return (kept->event ? (uintptr_t)kept->event : (uintptr_t)at.call + (unsigned)at.line) %
           BUCKETS;
}

static void set_outcome(recording *self, bar *changed, outcome how) {
    if (changed->outcome == OUTCOME_RUNNING) {
        *link_to(self, changed->action) = changed->next_running;
    }
    if (how == OUTCOME_RUNNING) {
        changed->next_running = NULL;
        *link_to(self, changed->action) = changed;
    }
    changed->outcome = how;
    changed->end = self->now;
    self->latest[bucket_of(changed)] = changed;
    self->trouble = act__is_trouble(changed) ? changed : self->trouble;
}

static void lose_sight_of(recording *self, bar *lost) {
    if (lost->outcome == OUTCOME_RUNNING) {
        set_outcome(self, lost, OUTCOME_LOST_SIGHT);
    }
}

const bar *act__latest_emit(const recording *self, const void *event) {
    const bar *latest = self->latest[(uintptr_t)event % BUCKETS];
    return latest && latest->event == event ? latest : NULL;
}

/* The oldest makes way. What is running is spared, and so is each line's latest, so that what
 * happened once is still known long after. */
static bar *add_bar(recording *self, bar added, outcome how) {
    const bar *before = self->latest[bucket_of(&added)];
    bool is_awake = before && self->now - before->end <= LULL_SECONDS;
    added.woke_at = is_awake ? before->woke_at : self->now;
    added.begin = self->now;
    bar *slot = NULL;
    for (int tries = 0; tries <= MOST_SPARED; tries++) {
        slot = &self->bars[self->next_bar++ % MOST_BARS];
        if (slot->outcome != OUTCOME_RUNNING && self->latest[bucket_of(slot)] != slot) {
            break;
        }
    }
    lose_sight_of(self, slot);
    *slot = added;
    set_outcome(self, slot, how);
    self->has_lines |= added.who.site.file != NULL;
    return slot;
}

/* After a snapshot is restored, what came later has not happened. */
static void read_clock(recording *self) {
    double before = self->now;
    self->now = self->tunings->world ? act_now(self->tunings->world) : before;
    if (self->now >= before) {
        return;
    }
    for (bar *next = self->bars; next < self->bars + MOST_BARS; next++) {
        if (next->begin > self->now) {
            lose_sight_of(self, next);
            *next = (bar){.outcome = OUTCOME_NONE};
        } else if (next->end > self->now && !act_is_finished(next->action) &&
                   !act__running_bar(self, next->action)) {
            set_outcome(self, next, OUTCOME_RUNNING);
        }
    }
    self->ration = self->now;
    memset(self->line_rations, 0, sizeof self->line_rations);
}

/* ---- A run ---- */

/* Each sample has an equal share of the run, and is written over until that share has passed. */
static void take_sample(recording *self, bar *running, const act_info *clock) {
    size_t due = (size_t)ceilf(fmaxf(0, clock->progress) * (MOST_SAMPLES - 1));
    size_t slot = due < running->sample_count ? due : running->sample_count;
    double values[4] = {0};
    size_t count = clock->started ? act_get_values(running->action, values) : 0;
    if (count > 0) {
        self->samples[running - self->bars][slot] =
            (sample){(float)clock->elapsed,
                     {(float)values[0], (float)values[1], (float)values[2], (float)values[3]}};
        running->sample_count = slot + 1;
        running->value_count = count;
    }
}

static void look_at(recording *self, bar *running) {
    running->end = self->now;
    if (running->who.kind == ACT_KIND_SCRIPT) {
        running->who.site.line = act_inspect(running->action).line; /* at which it waits */
    } else if (running->who.kind == ACT_KIND_TWEEN) {
        act_info clock = act_inspect(running->clock);
        take_sample(self, running, &clock);
        if (clock.taken_over && !running->is_taken_over) {
            running->is_taken_over = true;
            running->culprit = act__bar_of(self, act_taken_over_by(running->action)).who;
        }
    }
}

/* A timeline's steps never start, so each has a bar for as long as a play lasts. */
static void record_steps(recording *self, act play, bool is_over) {
    act steps[MOST_STEPS];
    size_t count = act__flatten(act_timeline_of(play), steps, MOST_STEPS);
    for (size_t i = 0; i < count; i++) {
        bar *running = act__running_bar(self, steps[i]);
        act_kind kind = act_inspect(steps[i]).kind;
        if (running) {
            running->clock = play;
            set_outcome(self, running, is_over ? OUTCOME_COMPLETED : OUTCOME_RUNNING);
        } else if (!is_over && (kind == ACT_KIND_TWEEN || kind == ACT_KIND_INTERVAL)) {
            add_bar(self, act__bar_of(self, steps[i]), OUTCOME_RUNNING)->clock = play;
        }
    }
}

static void record_start(recording *self, act action) {
    if (is_composite(act_inspect(action).kind) || act__running_bar(self, action)) {
        return; /* a composite would only repeat what is in it */
    }
    const void *value = add_bar(self, act__bar_of(self, action), OUTCOME_RUNNING)->value;
    record_steps(self, action, false);

    /* A winner may come and go between two frames, so its losers are looked for as it starts. */
    act found[MOST_LOSERS];
    size_t count = value ? act_find(action.world, value, 1, found, MOST_LOSERS) : 0;
    for (size_t i = 0; i < count; i++) {
        bar *running = act__running_bar(self, found[i]);
        if (running) {
            look_at(self, running);
        }
    }
}

/* The list whose end cancelled an action, or the action from which a forgetting spread to it. */
static identity culprit_of(const recording *self, act action) {
    const bar *last = self->forgotten;
    if (act_cancel_cause(action) == ACT_CAUSE_FORGOTTEN &&
        act_is_same(self->forgotten_in, action) && last->end == self->now) {
        return last->culprit.type[0] ? last->culprit : last->who;
    }
    act list = action;
    while (act_cancel_cause(list) == ACT_CAUSE_PARENT) {
        list = act_parent(list);
    }
    return act__bar_of(self, act_is_same(list, action) ? (act){0} : list).who;
}

static void record_end(recording *self, bar *ended) {
    act action = ended->action;
    look_at(self, ended);
    ended->cause = act_cancel_cause(action);
    if (ended->cause != ACT_CAUSE_NONE) {
        ended->never_started = !act_is_started(action);
        ended->culprit = culprit_of(self, action);
    }
    if (ended->cause == ACT_CAUSE_FORGOTTEN) {
        self->forgotten = ended;
        self->forgotten_in = act_parent(action);
    }
    set_outcome(self, ended,
                ended->cause == ACT_CAUSE_NONE ? OUTCOME_COMPLETED : OUTCOME_CANCELLED);
    if (ended->cause != ACT_CAUSE_REPLACED) {
        record_steps(self, action, true);
    }
}

/* ---- News ---- */

/* `spent` is the time up to which the ration has been used. */
static bool take_from(double *spent, double now, double per_second) {
    if (*spent > now + BURST_SECONDS) {
        return false;
    }
    *spent = fmax(*spent, now) + 1 / per_second;
    return true;
}

static bool has_ration(recording *self, const act_news *news) {
    double *of_line = &self->line_rations[((uintptr_t)news->file + (unsigned)news->line) % BUCKETS];
    bool has_some =
        take_from(&self->ration, self->now, RATION) || take_from(of_line, self->now, LINE_RATION);
    self->left_out += !has_some;
    return has_some;
}

static void record_signal(recording *self, const act_news *news) {
    act action = news->action;
    if (news->signal == ACT_STARTED && has_ration(self, news)) {
        record_start(self, action);
    } else if (news->signal == ACT_COMPLETED || news->signal == ACT_CANCELLED) {
        bar *running = act__running_bar(self, action);
        /* What is cancelled gets a bar even if it never started, or is a composite. */
        if (!running && news->signal == ACT_CANCELLED && !act__is_in_timeline(action) &&
            has_ration(self, news)) {
            running = add_bar(self, act__bar_of(self, action), OUTCOME_RUNNING);
        }
        if (running) {
            record_end(self, running);
        }
    }
}

void act__record_news(recording *self, const act_news *news) {
    read_clock(self);
    if (news->kind == ACT_NEWS_SIGNAL) {
        record_signal(self, news);
    } else if (news->kind == ACT_NEWS_EVENT && has_ration(self, news)) {
        bar emit = {{{news->file, news->text, news->line}, .type = "emit"}, .event = news->event};
        if (!news->text) {
            act__say(WRITER(emit.who.name), "%p", news->event);
        }
        add_bar(self, emit, news->heard > 0 ? OUTCOME_HEARD : OUTCOME_UNHEARD);
    } else if (news->kind == ACT_NEWS_MISTAKE && has_ration(self, news)) {
        bar mistake = {.who = {{news->file, NULL, news->line}, .type = "mistake"}};
        act__say(WRITER(mistake.who.name), "%.*s", (int)strcspn(news->text, ":"), news->text);
        act__say(WRITER(mistake.message), "%s", news->text);
        add_bar(self, mistake, OUTCOME_MISTAKE);
    }
}

void act__record_frame(recording *self) {
    read_clock(self);
    for (int i = 0; i < CHAINS; i++) {
        for (bar *next = self->running[i]; next; next = next->next_running) {
            if (act_is_finished(next->action)) { /* its world was wound back */
                lose_sight_of(self, next);
            } else {
                look_at(self, next);
            }
        }
    }
}

void act__stop_recording(recording *self, const act_world *world) {
    for (bar *next = self->bars; next < self->bars + MOST_BARS; next++) {
        if (!world || next->action.world == world) {
            lose_sight_of(self, next);
            next->action = (act){0};
        }
    }
}
