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

/* No handle into the world may be used from here on. */
static void lose_world(act_inspector *self, const act_world *world) {
    act__stop_recording(&self->past, world);
    for (int i = 0; i < MOST_WORLDS; i++) {
        self->worlds[i].world = self->worlds[i].world == world ? NULL : self->worlds[i].world;
    }
    self->tunings.world = self->worlds[0].world;
    self->list.count = self->rests = self->thing_count = 0;
    self->selected = (row){0};
}

static void hear(const act_news *news, void *user) {
    act_inspector *self = user;
    bool is_signal = news->kind == ACT_NEWS_SIGNAL;
    if (is_signal && news->signal == ACT_FINISHED) {
        return;
    }
    if (news->kind == ACT_NEWS_DESTROYED) {
        act_remove_monitor(news->world, hear, self);
        lose_world(self, news->world);
    } else if (self->is_recording) {
        act__record_news(&self->past, news);
    }
    /* What a repeat will play again can be retimed between its rounds. */
    if (has_tuned(self) &&
        (news->kind == ACT_NEWS_PUSHED || (is_signal && news->signal == ACT_COMPLETED))) {
        act__retime(&self->tunings, news->action);
    }
}

bool act__listen(act_inspector *self) {
    unsigned kinds = 0;
    if (self->is_recording) {
        kinds = ACT_NEWS_BIT(ACT_NEWS_SIGNAL) | ACT_NEWS_BIT(ACT_NEWS_EVENT) |
                ACT_NEWS_BIT(ACT_NEWS_MISTAKE);
    }
    if (has_tuned(self) && self->tunings.world) {
        kinds |= ACT_NEWS_BIT(ACT_NEWS_SIGNAL) | ACT_NEWS_BIT(ACT_NEWS_PUSHED);
        act__retime_all(&self->tunings, act_root(self->tunings.world));
    }
    bool is_heard = true;
    for (int i = 0; i < MOST_WORLDS; i++) {
        act_world *world = self->worlds[i].world;
        is_heard &= !world || act_add_monitor(world, kinds, hear, self);
    }
    return is_heard;
}

bool act_inspector_add_world(act_inspector *inspector, act_world *world, const char *name) {
    for (int i = 1; inspector && world && i < MOST_WORLDS; i++) {
        if (!inspector->worlds[i].world || inspector->worlds[i].world == world) {
            inspector->worlds[i].world = world;
            act__say(WRITER(inspector->worlds[i].name), "%s", name ? name : "");
            inspector->worlds[i].world = act__listen(inspector) ? world : NULL;
            return inspector->worlds[i].world != NULL;
        }
    }
    return false;
}

void act_inspector_record(act_inspector *inspector, bool is_on) {
    if (inspector && inspector->is_recording != is_on) {
        act__stop_recording(&inspector->past, NULL);
        inspector->is_recording = is_on;
        act__listen(inspector);
    }
}

/* ---- The tunings file ---- */

/* A file with a bad line is never written over: its owner is still at work on it. */
static void sync_tunings(act_inspector *self) {
    const char *path = self->tunings_path;
    char *text = self->tunings_buffer;
    phrase *problem = &self->tunings.problem;
    phrase before = *problem;
    long size = self->host.load(self->host.user, path, text, sizeof self->tunings_buffer);
    if (size < 0) {
        *problem = act__phrase("%.400s: it cannot be read", path);
    } else if (problem->text[0] || (size_t)size != strlen(self->tunings.text) ||
               memcmp(text, self->tunings.text, (size_t)size) != 0) {
        act_inspector_read_tunings(self, path, text, (size_t)size);
    }
    if (self->tunings.is_unsaved && !problem->text[0] && self->host.save) {
        size_t length = act_inspector_write_tunings(self, text, sizeof self->tunings_buffer);
        if (length <= ACT_TUNINGS_MAX_BYTES && self->host.save(self->host.user, path, text)) {
            act_inspector_read_tunings(self, path, text, length);
            self->tunings.is_unsaved = false;
        } else {
            *problem = act__phrase("%.400s: it cannot be saved", path);
        }
    }
    if (problem->text[0] && strcmp(problem->text, before.text) != 0 && self->host.warn) {
        self->host.warn(self->host.user, problem->text);
    }
    self->tunings_seen_at = self->clock;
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
    return inspector->tunings.problem.text[0] ? inspector->tunings.problem.text : NULL;
}

/* ---- Life ---- */

act_inspector *act_inspector_create(act_world *world, const act_inspector_host *host_or_null) {
    act_inspector *self = world ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        return NULL;
    }
    self->host = host_or_null ? *host_or_null : self->host;
    self->worlds[0].world = self->tunings.world = world;
    self->tunings.sources.host = &self->host;
    self->past.tunings = &self->tunings;
    self->list.row_height = self->source.row_height = LINE_HEIGHT;
    self->usual_speed = 1;
    self->is_recording = true;
    if (!act__listen(self)) {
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
    if (!inspector) {
        return dt;
    }
    inspector->clock += dt;
    if (inspector->is_recording || inspector->is_open) {
        act__record_frame(&inspector->past);
    }
    if (inspector->tunings_path[0] && !inspector->has_press &&
        inspector->clock - inspector->tunings_seen_at >= SECONDS_BETWEEN_LOADS) {
        sync_tunings(inspector);
    }
    if (inspector->owes_step) {
        inspector->owes_step = false;
        return STEP_SECONDS;
    }
    return inspector->is_paused ? 0 : dt;
}
