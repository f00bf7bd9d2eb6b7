/* The inspector's life: what it hears from its worlds, its clock, and its tunings file. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define STEP_SECONDS (1.0 / 60)
#define SECONDS_BETWEEN_LOADS 0.5

/* ---- Worlds ---- */

static bool has_tuned(const act_inspector *self) {
    return self->tunings.count > 0 || self->tunings.originals;
}

static double time_now(const act_inspector *self) {
    return self->tunings.world ? act_now(self->tunings.world) : self->past.now;
}

/* No handle into the world may be used from here on. */
static void lose_world(act_inspector *self, const act_world *world) {
    act__stop_recording(&self->past, world);
    for (int i = 0; i < MOST_WORLDS; i++) {
        self->worlds[i].world = self->worlds[i].world == world ? NULL : self->worlds[i].world;
    }
    self->tunings.world = self->worlds[0].world;
    self->list.count = self->rests = self->mark_count = 0;
    self->selected.action = (act){0};
}

static void hear(const act_news *news, void *user) {
    act_inspector *self = user;
    if (news->kind == ACT_NEWS_SIGNAL && news->signal == ACT_FINISHED) {
        return;
    }
    if (news->kind == ACT_NEWS_DESTROYED) {
        act_remove_monitor(news->world, hear, self);
        lose_world(self, news->world);
        return;
    }
    if (news->kind != ACT_NEWS_PUSHED && self->is_recording) {
        act__record_news(&self->past, news, time_now(self));
    }
    /* What a repeat will play again can be retimed between its rounds. */
    bool may_retime = news->kind == ACT_NEWS_PUSHED ||
                      (news->kind == ACT_NEWS_SIGNAL && news->signal == ACT_COMPLETED);
    if (may_retime && has_tuned(self)) {
        act__retime(&self->tunings, news->action);
    }
}

/* Asks each world for no more news than is needed. */
static bool listen_to_worlds(act_inspector *self) {
    self->may_tune = has_tuned(self) || self->is_open;
    unsigned kinds =
        self->may_tune ? ACT_NEWS_BIT(ACT_NEWS_PUSHED) | ACT_NEWS_BIT(ACT_NEWS_SIGNAL) : 0;
    kinds |= self->is_recording ? ACT_NEWS_BIT(ACT_NEWS_SIGNAL) | ACT_NEWS_BIT(ACT_NEWS_EVENT) |
                                      ACT_NEWS_BIT(ACT_NEWS_MISTAKE)
                                : 0;
    bool is_heard = true;
    for (int i = 0; i < MOST_WORLDS; i++) {
        is_heard &=
            !self->worlds[i].world || act_add_monitor(self->worlds[i].world, kinds, hear, self);
    }
    return is_heard;
}

bool act_inspector_add_world(act_inspector *inspector, act_world *world, const char *name) {
    for (int i = 1; inspector && world && i < MOST_WORLDS; i++) {
        if (!inspector->worlds[i].world || inspector->worlds[i].world == world) {
            inspector->worlds[i].world = world;
            act__say(WRITER(inspector->worlds[i].name), "%s", name ? name : "");
            inspector->worlds[i].world = listen_to_worlds(inspector) ? world : NULL;
            return inspector->worlds[i].world != NULL;
        }
    }
    return false;
}

void act_inspector_record(act_inspector *inspector, bool is_on) {
    if (inspector && inspector->is_recording != is_on) {
        act__stop_recording(&inspector->past, NULL);
        inspector->is_recording = is_on;
        listen_to_worlds(inspector);
    }
}

size_t act_inspector_write_trace(const act_inspector *inspector, char *buffer, size_t size) {
    writer out = {buffer, size, 0};
    act__say(&out, "%s", "");
    if (inspector) {
        act__write_trace(&inspector->past, time_now(inspector), &out);
    }
    return out.length;
}

/* ---- Tunings ---- */

const char *act_inspector_read_tunings(act_inspector *inspector, const char *name, const char *text,
                                       size_t size) {
    if (!inspector) {
        return NULL;
    }
    if (!act__read_tunings(&inspector->tunings, name, text, size)) {
        return inspector->tunings.problem;
    }
    listen_to_worlds(inspector);
    if (inspector->tunings.world) {
        act__retime_all(&inspector->tunings, act_root(inspector->tunings.world));
    }
    return NULL;
}

size_t act_inspector_write_tunings(const act_inspector *inspector, char *buffer, size_t size) {
    writer out = {buffer, size, 0};
    act__say(&out, "%s", "");
    if (inspector) {
        act__write_tunings(&inspector->tunings, &out);
    }
    return out.length;
}

static void load_tunings(act_inspector *self, char *buffer) {
    const char *path = self->tunings_path;
    long size = self->host.load(self->host.user, path, buffer, ACT_TUNINGS_MAX_BYTES + 1);
    if (size < 0) {
        act__say(WRITER(self->tunings.problem), "%.400s: it cannot be read", path);
    } else if (self->tunings.problem[0] || (size_t)size != strlen(self->tunings.text) ||
               memcmp(buffer, self->tunings.text, (size_t)size) != 0) {
        act_inspector_read_tunings(self, path, buffer, (size_t)size);
    }
}

/* A file with a bad line is never written over: its owner is still at work on it. */
static void sync_tunings(act_inspector *self) {
    char *problem = self->tunings.problem;
    char *buffer = malloc(ACT_TUNINGS_MAX_BYTES + 1);
    char before[sizeof self->tunings.problem];
    if (!buffer) {
        return;
    }
    memcpy(before, problem, sizeof before);
    load_tunings(self, buffer);
    if (self->tunings.is_unsaved && !problem[0] && self->host.save) {
        size_t size = act_inspector_write_tunings(self, buffer, ACT_TUNINGS_MAX_BYTES + 1);
        if (size <= ACT_TUNINGS_MAX_BYTES &&
            self->host.save(self->host.user, self->tunings_path, buffer)) {
            act_inspector_read_tunings(self, self->tunings_path, buffer, size);
            self->tunings.is_unsaved = false;
        } else {
            act__say(WRITER(self->tunings.problem), "%.400s: it cannot be saved",
                     self->tunings_path);
        }
    }
    if (problem[0] && strcmp(problem, before) != 0 && self->host.warn) {
        self->host.warn(self->host.user, problem);
    }
    self->tunings_seen_at = self->clock;
    free(buffer);
}

const char *act_inspector_keep_tunings(act_inspector *inspector, const char *path) {
    if (!inspector) {
        return NULL;
    }
    if (!inspector->host.load || !path[0] || strlen(path) >= sizeof inspector->tunings_path) {
        return "a tunings file needs a host with a `load`, and a path of 1 to 4095 bytes";
    }
    act__say(WRITER(inspector->tunings_path), "%s", path);
    sync_tunings(inspector);
    return inspector->tunings.problem[0] ? inspector->tunings.problem : NULL;
}

/* ---- Life ---- */

act_inspector *act_inspector_create(act_world *world, const act_inspector_host *host_or_null) {
    act_inspector *self = world ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        return NULL;
    }
    self->host = host_or_null ? *host_or_null : self->host;
    self->worlds[0].world = self->tunings.world = world;
    self->sources.host = &self->host;
    self->tunings.sources = &self->sources;
    self->past.tunings = &self->tunings;
    self->list.row_height = self->source.row_height = LINE_HEIGHT;
    self->usual_speed = 1;
    self->is_recording = true;
    if (!listen_to_worlds(self)) {
        free(self);
        return NULL;
    }
    return self;
}

void act_inspector_destroy(act_inspector *inspector) {
    if (!inspector) {
        return;
    }
    if (inspector->tunings_path[0]) {
        sync_tunings(inspector);
    }
    for (int i = 0; i < MOST_WORLDS; i++) {
        if (inspector->worlds[i].world) {
            act_remove_monitor(inspector->worlds[i].world, hear, inspector);
        }
    }
    if (inspector->host.release) {
        inspector->host.release(inspector->host.user);
    }
    free(inspector->sources.text);
    free(inspector->tunings.originals);
    free(inspector->rows);
    free(inspector);
}

void *act_inspector_user(const act_inspector *inspector) {
    return inspector ? inspector->host.user : NULL;
}

bool act_inspector_is_open(const act_inspector *inspector) {
    return inspector && inspector->is_open;
}

bool act_inspector_is_paused(const act_inspector *inspector) {
    return inspector && inspector->is_paused;
}

double act_inspector_time(act_inspector *inspector, double dt) {
    act_inspector *self = inspector;
    if (!self) {
        return dt;
    }
    self->clock += dt;
    if (self->is_recording || self->is_open) {
        act__record_frame(&self->past, time_now(self));
    }
    if (self->may_tune != (has_tuned(self) || self->is_open)) {
        listen_to_worlds(self);
    }
    if (self->tunings_path[0] && !self->has_press &&
        self->clock - self->tunings_seen_at >= SECONDS_BETWEEN_LOADS) {
        sync_tunings(self);
    }
    bool steps = self->owes_step;
    self->owes_step = false;
    return steps ? STEP_SECONDS : self->is_paused ? 0 : dt;
}
