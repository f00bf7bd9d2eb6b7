/* What the tests of scripts, results and events share. */
#ifndef TESTS_SCRIPTING_H
#define TESTS_SCRIPTING_H

#include "sandbox.h"

/* SCRIPT(name) { ... } defines a script function that has `self`, and its sandbox as `s`. */
#define SCRIPT(name)                             \
    static void name##_in(act self, sandbox *s); \
    static void name(act self, void *user) {     \
        name##_in(self, user);                   \
    }                                            \
    static void name##_in(act self, sandbox *s)

static inline act script(sandbox *s, act_fn run) {
    return act_script(s->world, run, s);
}

static inline void log_result(sandbox *s, int result) {
    char text[16];
    snprintf(text, sizeof text, "=%d", result);
    const char *word = result == ACT_RESULT_CANCELLED ? "=cancelled" : text;
    write_log(s, result == ACT_RESULT_UNKNOWN ? "=unknown" : word);
}

static inline void await_a_and_log(act self, void *user) {
    sandbox *s = user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, s->a);
        log_result(s, act_awaited(self));
    }
}

/* A script that awaits the action, which it keeps in s->a, and logs "=7" or "=cancelled". */
static inline act awaiting(sandbox *s, act action) {
    s->a = action;
    return script(s, await_a_and_log);
}

#endif
