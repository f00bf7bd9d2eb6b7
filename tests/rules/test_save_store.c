/* The save on disk, when things go wrong: kills, damage, newer versions, no room, no permission. */
#define _XOPEN_SOURCE 700

#include "support.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "game/rules/save.h"

enum {
    UNPRIVILEGED_USER = 65534,
    FIRST_BEST = 1000000
};

/* One launch of the game. Its best time on level 1 falls by one for each step of a counter. */
struct launch {
    struct save_store store;
    struct save save;
    struct problem notice;
};

static bool open_save(struct launch *launch, const char *folder) {
    return save_store_open(&launch->store, folder, &launch->save, &launch->notice);
}

static bool write_count(struct launch *launch, int count) {
    launch->save.records[1].best_beats = FIRST_BEST - count;
    return save_store_write(&launch->store, &launch->save, &launch->notice);
}

static int count_of(const struct save *save) {
    int best = save->records[1].best_beats;
    return best > 0 ? FIRST_BEST - best : 0;
}

static int count_on_disk(const char *folder, bool is_quiet) {
    struct launch launch;
    assert_int_equal(open_save(&launch, folder), is_quiet);
    return count_of(&launch.save);
}

static void a_save_comes_back_from_a_folder_that_is_made_for_it(void **state) {
    struct path folder = path_in(*state, "not/there yet");
    struct launch launch;
    assert_true(open_save(&launch, folder.text));
    assert_int_equal(count_files(*state), 0);
    assert_true(write_count(&launch, 7));
    assert_int_equal(count_on_disk(folder.text, true), 7);
    assert_int_equal(count_files(folder.text), 1);
}

static void the_usual_place_is_the_preference_folder(void **state) {
#ifndef __linux__
    skip(); /* elsewhere, the variable below would not keep this away from a real save */
#endif
    setenv("XDG_DATA_HOME", *state, 1);
    struct launch launch;
    assert_true(open_save(&launch, NULL));
    assert_true(write_count(&launch, 7));
    struct path folder = path_in(*state, "lanebots");
    assert_int_equal(count_on_disk(folder.text, true), 7);
}

static void a_store_of_zeros_keeps_nothing(void **state) {
    (void)state;
    struct launch launch = {0};
    assert_true(write_count(&launch, 7));
    assert_int_equal(files_stamp("save.txt"), 0);
}

static void assert_kept(const char *folder, const char *text, const char *notice) {
    write_text(folder, "save.txt", text);
    struct launch launch;
    assert_false(open_save(&launch, folder));
    assert_string_equal(launch.notice.text, notice);
    assert_int_equal(launch.save.current_level, 1);
    assert_true(write_count(&launch, 7));
    assert_int_equal(count_on_disk(folder, false), 7);
    assert_file(folder, "save.txt", text);
}

static void a_damaged_save_is_kept(void **state) {
    assert_kept(*state, "lanebots-save: 1\nlevel: 9\nbest 1",
                "The save is damaged (save.txt:3: cannot read \"best 1\"). It is kept as it is; "
                "progress goes to save-2.txt.");

    write_text(*state, "save-2.txt", "");
    struct launch launch;
    assert_false(open_save(&launch, *state));
    assert_true(write_count(&launch, 8));
    assert_file(*state, "save-2.txt", "");

    /* Clearing the damaged files away does not lose the progress made since. */
    for (int i = 0; i < 2; i++) {
        struct path path = path_in(*state, i == 0 ? "save.txt" : "save-2.txt");
        assert_int_equal(unlink(path.text), 0);
    }
    assert_int_equal(count_on_disk(*state, true), 8);
}

static void odd_spaces_are_not_damage(void **state) {
    write_text(
        *state, "save.txt",
        "lanebots-save:\u00A03\nlevel:\u202F9\u200B\ncards 2 A: R\u00A0D\n\uFEFFend\u2060\n");
    struct launch launch;
    assert_true(open_save(&launch, *state));
    assert_int_equal(launch.save.current_level, 9);
    assert_lane(&launch.save.records[2].plan, 0, "R D");
}

static void a_newer_save_is_kept(void **state) {
    assert_kept(*state, "lanebots-save: 4\nlevel: 40\nend\n",
                "save.txt is from a newer Lanebots. It is kept as it is; progress goes to "
                "save-2.txt.");
}

static void a_save_that_turns_newer_during_play_is_kept(void **state) {
    struct launch launch;
    assert_true(open_save(&launch, *state));
    assert_true(write_count(&launch, 7));
    write_text(*state, "save.txt", "lanebots-save: 4\n");
    assert_false(write_count(&launch, 8));
    assert_contains(launch.notice.text, "newer");
    assert_true(write_count(&launch, 9));
    assert_file(*state, "save.txt", "lanebots-save: 4\n");
    assert_int_equal(count_on_disk(*state, false), 9);
}

static void save_now(struct launch *launch) {
    assert_true(save_store_write(&launch->store, &launch->save, &launch->notice));
}

static void lay(struct launch *launch, int number, const char *cards) {
    struct plan plan = plan_of(cards);
    save_note_plan(&launch->save, number, &plan);
}

static void solve(struct launch *launch, int number, int beats, const char *cards) {
    struct plan plan = plan_of(cards);
    save_note_solved(&launch->save, number, beats, &plan);
}

static void an_older_game_sees_a_solution_and_never_overwrites_it(void **state) {
    struct launch *older = calloc(2, sizeof *older);
    struct launch *newer = older + 1;
    assert_true(open_save(older, *state) && open_save(newer, *state));
    lay(newer, 4, "R W R");
    solve(newer, 4, 12, "R W R");
    save_now(newer);

    lay(older, 5, "U"); /* not written yet, as if the disk were full */
    save_store_refresh(&older->store, &older->save);
    assert_int_equal(older->save.records[4].best_beats, 12);
    assert_lane(&older->save.records[4].plan, 0, "R W R");

    lay(older, 4, "W R R");
    solve(older, 4, 12, "W R R");
    save_now(older);
    save_store_refresh(&newer->store, &newer->save);
    assert_lane(&newer->save.records[4].plan, 0, "W R R");
    assert_lane(&newer->save.records[5].plan, 0, "U");
    assert_lane(&save_solution(&newer->save, 4, BEST_QUICKEST)->plan, 0, "R W R");
    free(older);
}

static void a_save_that_is_deleted_during_play_is_written_again(void **state) {
    struct launch launch;
    assert_true(open_save(&launch, *state));
    lay(&launch, 2, "L");
    launch.save.settings.volume = 20;
    assert_true(write_count(&launch, 7));
    struct path path = path_in(*state, "save.txt");
    assert_int_equal(unlink(path.text), 0);
    save_store_refresh(&launch.store, &launch.save);
    save_now(&launch);
    assert_true(open_save(&launch, *state));
    assert_int_equal(count_of(&launch.save), 7);
    assert_int_equal(launch.save.settings.volume, 20);
    assert_lane(&launch.save.records[2].plan, 0, "L");
}

static void two_games_lose_nothing_that_either_did(void **state) {
    struct launch *a = calloc(2, sizeof *a);
    struct launch *b = a + 1;
    assert_true(open_save(a, *state));
    lay(a, 2, "L");
    save_now(a);
    assert_true(open_save(b, *state));

    solve(a, 1, 10, "R R R");
    solve(a, 5, 10, "R");
    lay(a, 2, "R R");
    a->save.settings.volume = 20;
    save_now(a);
    solve(b, 1, 11, "D D");
    lay(b, 3, "D");
    b->save.settings.reduced_motion = true;
    save_now(b);
    save_now(a);
    save_now(b);

    assert_true(open_save(a, *state));
    assert_int_equal(a->save.records[1].best_beats, 10);
    assert_int_equal(a->save.records[1].best_cards, 2);
    assert_lane(&save_solution(&a->save, 1, BEST_QUICKEST)->plan, 0, "R R R");
    assert_lane(&save_solution(&a->save, 1, BEST_SHORTEST)->plan, 0, "D D");
    assert_int_equal(a->save.records[5].best_beats, 10);
    assert_lane(&a->save.records[2].plan, 0, "R R");
    assert_lane(&a->save.records[3].plan, 0, "D");
    assert_true(a->save.settings.volume == 20 && a->save.settings.reduced_motion);
    free(a);
}

/* A write that gives up on the lock is made good by the next, as it is in the game. */
static void solve_every_other_level(const char *folder, int first) {
    struct launch launch;
    open_save(&launch, folder);
    for (int number = first; number <= LEVEL_COUNT; number += 2) {
        solve(&launch, number, 9, "R");
        do {
            save_store_write(&launch.store, &launch.save, &launch.notice);
        } while (launch.notice.text[0] != '\0');
    }
}

static void two_games_that_write_at_once_take_turns(void **state) {
    pid_t child = fork();
    assert_true(child >= 0);
    solve_every_other_level(*state, child == 0 ? 1 : 2);
    if (child == 0) {
        _exit(0);
    }
    waitpid(child, NULL, 0);
    struct launch launch;
    assert_true(open_save(&launch, *state));
    assert_int_equal(solved_count(&launch.save), LEVEL_COUNT);
}

/* With `obstruct` in force a write fails, is reported once and harms nothing. */
static void assert_survives(const char *folder, void (*obstruct)(const char *folder, bool on),
                            const char *cause) {
    struct launch launch;
    assert_true(open_save(&launch, folder));
    assert_true(write_count(&launch, 7));
    obstruct(folder, true);
    bool first_is_quiet = write_count(&launch, 8);
    bool second_is_quiet = write_count(&launch, 9);
    obstruct(folder, false);

    assert_false(first_is_quiet);
    assert_true(second_is_quiet);
    assert_contains(launch.notice.text, "Could not save");
    assert_contains(launch.notice.text, cause);
    assert_int_equal(count_on_disk(folder, true), 7);
    assert_int_equal(count_files(folder), 1);
    assert_true(write_count(&launch, 10));
    assert_int_equal(count_on_disk(folder, true), 10);
}

/* A limit on file size makes a write stop part-way, as a full disk does. */
static void limit_file_size(const char *folder, bool on) {
    (void)folder;
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = on ? 20 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void a_full_disk_is_reported_and_play_goes_on(void **state) {
    assert_survives(*state, limit_file_size, "too large");
}

/* Permissions do not bind root, so root gives up its powers for the while. */
static void forbid_writing(const char *folder, bool on) {
    if (on) {
        assert_int_equal(chmod(folder, 0555), 0);
    }
    if (getuid() == 0 && seteuid(on ? UNPRIVILEGED_USER : 0) != 0) {
        skip();
    }
    if (!on) {
        assert_int_equal(chmod(folder, 0700), 0);
    }
}

static void a_read_only_folder_is_reported_and_play_goes_on(void **state) {
    assert_survives(*state, forbid_writing, "Permission denied");
}

static void a_save_that_cannot_be_opened_is_not_called_damaged(void **state) {
    write_text(*state, "save.txt", "lanebots-save: 1\nend\n");
    struct path path = path_in(*state, "save.txt");
    assert_int_equal(chmod(path.text, 0), 0);
    struct launch launch;
    forbid_writing(*state, true);
    bool is_quiet = open_save(&launch, *state);
    forbid_writing(*state, false);
    assert_false(is_quiet);
    assert_string_equal(
        launch.notice.text,
        "save.txt: Permission denied. It is kept as it is; progress goes to save-2.txt.");
}

static void a_file_in_place_of_the_folder_is_reported(void **state) {
    write_text(*state, "file", "mine");
    struct path folder = path_in(*state, "file/saves");
    struct launch launch;
    assert_true(open_save(&launch, folder.text));
    assert_false(write_count(&launch, 7));
    assert_contains(launch.notice.text, "Not a directory");
    assert_file(*state, "file", "mine");
}

/* Saves higher and higher counts, and sends each down the pipe once it is saved. */
static void save_until_killed(const char *folder, int pipe_end) {
    struct launch launch;
    open_save(&launch, folder);
    int count = count_of(&launch.save) + 1;
    while (write_count(&launch, count) && write(pipe_end, &count, sizeof count) > 0) {
        count++;
    }
    _exit(1);
}

static void a_kill_at_any_moment_loses_at_most_the_last_change(void **state) {
    for (long trial = 0; trial < 100; trial++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            close(ends[0]);
            save_until_killed(*state, ends[1]);
        }
        close(ends[1]);
        int saved = 0;
        assert_int_equal(read(ends[0], &saved, sizeof saved), sizeof saved);
        nanosleep(&(struct timespec){.tv_nsec = trial * 37000}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &saved, sizeof saved) > 0) {
        }
        close(ends[0]);
        int count = count_on_disk(*state, true);
        assert_true(count == saved || count == saved + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_comes_back_from_a_folder_that_is_made_for_it),
        SCRATCH_TEST(the_usual_place_is_the_preference_folder),
        cmocka_unit_test(a_store_of_zeros_keeps_nothing),
        SCRATCH_TEST(a_damaged_save_is_kept),
        SCRATCH_TEST(odd_spaces_are_not_damage),
        SCRATCH_TEST(a_newer_save_is_kept),
        SCRATCH_TEST(a_save_that_turns_newer_during_play_is_kept),
        SCRATCH_TEST(an_older_game_sees_a_solution_and_never_overwrites_it),
        SCRATCH_TEST(a_save_that_is_deleted_during_play_is_written_again),
        SCRATCH_TEST(two_games_lose_nothing_that_either_did),
        SCRATCH_TEST(two_games_that_write_at_once_take_turns),
        SCRATCH_TEST(a_save_that_cannot_be_opened_is_not_called_damaged),
        SCRATCH_TEST(a_full_disk_is_reported_and_play_goes_on),
        SCRATCH_TEST(a_read_only_folder_is_reported_and_play_goes_on),
        SCRATCH_TEST(a_file_in_place_of_the_folder_is_reported),
        SCRATCH_TEST(a_kill_at_any_moment_loses_at_most_the_last_change),
    };
    umask(022);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
