/* What the library can say about why: causes, blockers, the text of calls, and monitors. */
#define ACT_RECORD_SOURCE
#include "scripting.h"

static void log_cause(act self, void *user) {
    static const char *const names[] = {"none",      "command",  "parent", "race",
                                        "forgotten", "replaced", "mistake"};
    write_log(user, names[act_cancel_cause(self)]);
}

static act asked(sandbox *s, act action) {
    return act_on(action, ACT_FINISHED, log_cause, s);
}

TEST(a_command_and_the_list_around) {
    act_cancel(play(s, asked(s, act_serial(asked(s, delay(s, 1))))));
    assert_log(s, "parent command");
    play(s, asked(s, delay(s, 1)));
    act_cancel_lane(s->root, 0);
    act_complete(asked(s, act_parallel(asked(s, delay(s, 1)))));
    assert_log(s, "command parent none");
}

TEST(losing_a_race_is_not_the_race_being_cancelled) {
    play(s, act_race(asked(s, delay(s, 1)), asked(s, act_serial(asked(s, delay(s, 2))))));
    update(s, 3);
    assert_log(s, "@1 none parent race");
    act_cancel(act_race(asked(s, delay(s, 1))));
    assert_log(s, "@3 parent");
}

TEST(forgetting_and_what_it_spreads_to) {
    float value = 0;
    act tween = asked(s, act_tween_to(s->world, &value, 1, 1));
    play(s, asked(s, act_serial(tween, asked(s, delay(s, 1)))));
    act_forget(s->world, &value, sizeof value);
    assert_log(s, "forgotten parent forgotten");
}

TEST(a_later_play_or_seek) {
    act timeline = act_timeline(x_to(s, 1, 1));
    play(s, asked(s, act_play_to(timeline, 1)));
    update(s, 0.25);
    play(s, asked(s, act_play_to(timeline, 0)));
    update(s, 0.125);
    act_seek(timeline, 1);
    assert_log(s, "@0.25 replaced @0.375 replaced");
}

TEST(a_null_sibling) {
    act_serial(asked(s, delay(s, 1)), (act){0}, asked(s, delay(s, 1)));
    assert_log(s, "parent mistake");
}

TEST(a_cause_is_for_one_round) {
    s->a = act_on(delay(s, 1), ACT_COMPLETED, log_cause, s);
    play(s, act_repeat(act_on(s->a, ACT_CANCELLED, log_cause, s), 2));
    update(s, 0);
    act_cancel(s->a);
    update(s, 1);
    assert_log(s, "command @1 none");
}

TEST(the_blocker_is_the_one_at_the_front) {
    act free_to_run = play(s, delay(s, 9));
    act first = play(s, act_block(delay(s, 1)));
    act second = play(s, act_block(delay(s, 1)));
    act inner = x_to(s, 1, 1);
    play(s, act_parallel(inner));
    assert_true(act_is_null(act_held_by(free_to_run)));
    assert_true(act_is_null(act_held_by(first)));
    assert_true(act_is_same(act_held_by(inner), first));
    update(s, 1);
    assert_true(act_is_same(act_held_by(inner), second));
    update(s, 1);
    assert_true(act_is_null(act_held_by(inner)));
    assert_true(act_is_null(act_held_by(first)));
}

TEST(an_action_keeps_the_text_of_its_call) {
    act fade = act_ease(act_fade(s->world, &s->x, 1, 0.5), ACT_EASE_IN_QUAD);
    assert_string_equal(act_inspect(fade).call, "act_fade(s->world, &s->x, 1, 0.5)");
    act loop = act_repeat(act_serial(fade), ACT_FOREVER);
    char text[1024];
    act_print(loop, text, sizeof text);
    assert_non_null(strstr(text, "act_repeat(..., ACT_FOREVER): waiting"));
    assert_non_null(strstr(text, "[0] act_serial(...): waiting"));
    assert_non_null(strstr(text, "[0] act_fade(s->world, &s->x, 1, 0.5): waiting"));
}

#define assert_mistake_here(s, call, message)                                           \
    do {                                                                                \
        char expected[512];                                                             \
        snprintf(expected, sizeof expected, "%s (%s:%d)", message, __FILE__, __LINE__); \
        call;                                                                           \
        assert_error(s, expected);                                                      \
    } while (0)

#define BAD_WAIT "act_wait: time is negative, NaN or over 1e12 s"
#define PUSHED "the action already has a parent"

TEST(a_mistake_says_where_it_was_made) {
    act pushed = play(s, delay(s, 1));
    assert_mistake_here(s, act_push(s->root, act_wait(s->world, -1), 0), BAD_WAIT);
    assert_mistake_here(s, act_push(s->root, pushed, 0), "act_push: " PUSHED);
    assert_mistake_here(s, act_serial(act_wait(s->world, 1), pushed), "act_serial: " PUSHED);
    assert_mistake_here(s, act_repeat(act_wait(s->world, 1), -2), "act_repeat: times is negative");
    assert_mistake_here(s, act_emit(s->world, NULL, 0), "act_emit: event is NULL");
}

TEST(a_call_that_records_nothing_borrows_no_other_s_line) {
    act_cancel(act_wait(s->world, 1));
    delay(s, -1);
    assert_error(s, BAD_WAIT);
}

/* ---- Monitors ---- */

static void log_news(const act_news *news, void *user) {
    sandbox *s = user;
    char text[256];
    assert_ptr_equal(news->world, s->world);
    if (news->kind == ACT_NEWS_EVENT) {
        snprintf(text, sizeof text, "%s heard by %d", news->text, (int)news->heard);
    } else if (news->kind == ACT_NEWS_SIGNAL) {
        snprintf(text, sizeof text, "signal %d", (int)news->signal);
    } else {
        snprintf(text, sizeof text, "%s", news->text ? news->text : "destroyed");
    }
    write_log(s, text);
}

TEST(a_monitor_hears_of_events_that_nobody_heard) {
    act_add_monitor(s->world, ACT_NEWS_BIT(ACT_NEWS_EVENT), log_news, s);
    act_emit(s->world, &s->flag, 1);
    update(s, 0);
    assert_ptr_equal(act_inspect(play(s, act_wait_event(s->world, &s->flag))).event, &s->flag);
    act_emit(s->world, &s->flag, 2);
    update(s, 0);
    assert_log(s, "act_emit(s->world, &s->flag, 1) heard by 0 "
                  "act_emit(s->world, &s->flag, 2) heard by 1");
    destroy_world(s);
    assert_log(s, "destroyed");
}

TEST(a_monitor_takes_no_observer_and_outlasts_a_restore) {
    act_observe(s->world, count_signal, &s->count);
    act_snapshot *past = act_snapshot_create(s->world);
    act_snapshot_take(past);
    act_add_monitor(s->world, ACT_NEWS_BIT(ACT_NEWS_PUSHED) | ACT_NEWS_BIT(ACT_NEWS_SIGNAL),
                    log_news, s);
    act_snapshot_restore(past);
    act_cancel(play(s, act_wait(s->world, 1)));
    assert_log(s, "act_wait(s->world, 1) signal 4 signal 5");
    assert_int_equal(s->count, 2);

    act_remove_monitor(s->world, log_news, s);
    act_cancel(play(s, delay(s, 1)));
    assert_log(s, "");
    act_snapshot_destroy(past);
}

static void count_news(const act_news *news, void *user) {
    *(int *)user += news->kind == ACT_NEWS_MISTAKE;
}

TEST(monitors_are_forgotten_and_relocated_and_limited) {
    int counts[10] = {0};
    for (int i = 0; i < 9; i++) {
        bool added = act_add_monitor(s->world, ~0U, count_news, &counts[i]);
        assert_int_equal(added, i < 8);
    }
    assert_error(s, "act_add_monitor: the world has 8 monitors already");
    act_relocate(s->world, (uintptr_t)&counts[0], &counts[9], sizeof(int));
    act_forget(s->world, &counts[2], 7 * sizeof(int));
    delay(s, -1);
    assert_error(s, BAD_WAIT);
    assert_memory_equal(counts, ((int[]){1, 2, 1, 1, 1, 1, 1, 1, 0, 1}), sizeof counts);
    act_forget(s->world, counts, sizeof counts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(a_command_and_the_list_around),
        IN_SANDBOX(losing_a_race_is_not_the_race_being_cancelled),
        IN_SANDBOX(forgetting_and_what_it_spreads_to),
        IN_SANDBOX(a_later_play_or_seek),
        IN_SANDBOX(a_null_sibling),
        IN_SANDBOX(a_cause_is_for_one_round),
        IN_SANDBOX(the_blocker_is_the_one_at_the_front),
        IN_SANDBOX(an_action_keeps_the_text_of_its_call),
        IN_SANDBOX(a_mistake_says_where_it_was_made),
        IN_SANDBOX(a_call_that_records_nothing_borrows_no_other_s_line),
        IN_SANDBOX(a_monitor_hears_of_events_that_nobody_heard),
        IN_SANDBOX(a_monitor_takes_no_observer_and_outlasts_a_restore),
        IN_SANDBOX(monitors_are_forgotten_and_relocated_and_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
