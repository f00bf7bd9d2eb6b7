/* What the library tells the program of its own accord: mistakes, and news for monitors. */
#include "core/core.h"

#include <stdio.h>

#define MESSAGE_SIZE 512

/* ---- Where a call came from ---- */

/* ACT_RECORD_SOURCE passes an argument of each call through one of these, just before the call. */
act_world *act_world_at_(act_world *world, const char *call, const char *file, int line) {
    if (world) {
        world->calling = (call_site){call, file, line};
    }
    return world;
}

act act_action_at_(act action, const char *call, const char *file, int line) {
    act_world_at_(action.world, call, file, line);
    return action;
}

/* A file that does not record its source may have made this call, so the name has to match. */
call_site act__take_call_site(act_world *world, const char *function) {
    call_site site = world->calling;
    if (!site.call || strncmp(site.call, function, strlen(function)) != 0) {
        return (call_site){0};
    }
    world->calling = (call_site){0};
    return site;
}

/* ---- Monitors ---- */

static monitor *find_monitor(act_world *world, act_monitor_fn hear, const void *user) {
    for (monitor *one = world->monitors; one < world->monitors + MAX_MONITORS; one++) {
        if (one->hear == hear && one->user == user) {
            return one;
        }
    }
    return NULL;
}

static void set_monitor(act_world *world, monitor *place, monitor wanted) {
    *place = wanted;
    world->monitored = 0;
    for (int i = 0; i < MAX_MONITORS; i++) {
        world->monitored |= world->monitors[i].kinds;
    }
}

bool act_add_monitor(act_world *world, unsigned kinds, act_monitor_fn hear, void *user) {
    if (!check(world, __func__, world != NULL, "world is NULL") ||
        !check(world, __func__, hear != NULL, "hear is NULL")) {
        return false;
    }
    monitor *place = find_monitor(world, hear, user);
    place = place ? place : find_monitor(world, NULL, NULL);
    if (place) {
        set_monitor(world, place, (monitor){hear, user, kinds | ACT_NEWS_BIT(ACT_NEWS_DESTROYED)});
    }
    return check(world, __func__, place != NULL, "the world has 8 monitors already");
}

void act_remove_monitor(act_world *world, act_monitor_fn hear, void *user) {
    monitor *place = world ? find_monitor(world, hear, user) : NULL;
    if (place) {
        set_monitor(world, place, (monitor){0});
    }
}

void act__tell_monitors(const act_news *news) {
    act_world *world = news->world;
    unsigned kind = ACT_NEWS_BIT(news->kind);
    world->calls++; /* not enter and leave, since the caller may hold a node across this */
    for (const monitor *one = world->monitors; one < world->monitors + MAX_MONITORS; one++) {
        if (one->kinds & kind) {
            one->hear(news, one->user);
        }
    }
    world->calls--;
}

void act__tell_monitors_of(act_world *world, const node *action, act_news_kind kind,
                           act_signal signal) {
    call_site built = action->extras ? action->extras->built : (call_site){0};
    act_news news = {
        .kind = kind,
        .world = world,
        .action = handle_of(world, action),
        .signal = signal,
        .text = built.call,
        .file = built.file,
        .line = built.line,
    };
    act__tell_monitors(&news);
}

/* ---- Mistakes ---- */

void act__print_error(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "actionlist: %s\n", message);
}

void act__mistake(act_world *world, const char *function, const char *cause) {
    call_site site = world ? act__take_call_site(world, function) : (call_site){0};
    char message[MESSAGE_SIZE];
    if (site.file) {
        snprintf(message, sizeof message, "%s: %s (%s:%d)", function, cause, site.file, site.line);
    } else {
        snprintf(message, sizeof message, "%s: %s", function, cause);
    }
    if (!world) {
        act__print_error(message, NULL);
        return;
    }
    act__tell_monitors(&(act_news){.kind = ACT_NEWS_MISTAKE,
                                   .world = world,
                                   .text = message,
                                   .file = site.file,
                                   .line = site.line});
    enter(world);
    world->config.on_error(message, world->config.user);
    leave(world);
}

bool act__check_seconds(act_world *world, const char *function, double seconds) {
    return check(world, function, seconds >= 0 && seconds <= MAX_SECONDS,
                 "time is negative, NaN or over 1e12 s");
}
