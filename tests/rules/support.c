/* Helpers for the tests of the rules. */
#define _XOPEN_SOURCE 700

#include "support.h"

#include "search/explore.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/run/preview.h"

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("expected \"%s\" in \"%s\"", part, text);
    }
}

void assert_lane(const struct plan *plan, int lane, const char *cards) {
    char text[LANE_TEXT_SIZE];
    lane_write(&plan->lanes[lane], text);
    assert_string_equal(text, cards);
}

void assert_place(struct place place, int x, int y) {
    assert_int_equal(place.x, x);
    assert_int_equal(place.y, y);
}

void assert_same_outcome(const struct outcome *a, const struct outcome *b) {
    assert_string_equal(a->headline, b->headline);
    assert_string_equal(a->detail, b->detail);
    assert_int_equal(a->kind, b->kind);
    assert_int_equal(a->beats, b->beats);
    assert_place(a->crash.at, b->crash.at.x, b->crash.at.y);
}

struct level level_of(const char *map) {
    char text[4096];
    snprintf(text, sizeof text,
             "title: Test\ncards: move wait fade zap repeat emit await until routine\n"
             "budget: 64\npar: 99\nmap:\n%s",
             map);
    struct level level = {0};
    struct problem problem;
    if (!level_parse(&level, "test", text, strlen(text), &problem)) {
        fail_msg("%s", problem.text);
    }
    return level;
}

int solved_count(const struct save *save) {
    int count = 0;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        count += save->records[number].best_beats > 0;
    }
    return count;
}

struct level shipped_level(int number) {
    struct level level = {0};
    struct problem problem;
    if (!level_load_shipped(&level, "assets", number, &problem)) {
        fail_msg("%s", problem.text);
    }
    return level;
}

struct plan plan_of(const char *lanes) {
    struct plan plan = {0};
    struct problem problem;
    struct span rest = span_of(lanes);
    struct span cards;
    int lane = 0;
    while (span_split(rest, '/', &cards, &rest)) {
        assert_true(plan_read_lane(&plan, lane++, cards, &problem));
    }
    if (span_split(rest, '=', &rest, &cards)) {
        assert_true(plan_read_lane(&plan, ROUTINE_LANE, cards, &problem));
    }
    assert_true(plan_read_lane(&plan, lane, rest, &problem));
    return plan;
}

void assert_examples(const struct example examples[], size_t count) {
    for (const struct example *example = examples; example < examples + count; example++) {
        struct level level = level_of(example->map);
        struct plan plan = plan_of(example->cards);
        struct outcome outcome = check_plan(&level, &plan);
        print_message("%s\n", example->cards);
        assert_string_equal(outcome.headline, example->headline);
        assert_contains(outcome.detail, example->detail);
        assert_int_equal(outcome.beats, example->beats);
    }
}

static void fail_on_mistake(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

bool can_be_solved(const struct level *level, int beats, unsigned must_block) {
    struct problem problem;
    struct program program = {0};
    long effort = 5000000;
    struct explorer *explorer = explorer_create(level, &problem);
    assert_non_null(explorer);
    explorer_forbid_unblocking(explorer, must_block);
    enum finding finding =
        explore(explorer, &program, (struct score){beats, level->allowance.budget}, &effort);
    explorer_destroy(explorer);
    assert_int_not_equal(finding, FOUND_NO_ANSWER);
    return finding == FOUND_PLAN;
}

act_world *strict_world(void) {
    return act_world_create(&(act_config){.on_error = fail_on_mistake});
}

struct outcome play_at(const struct level *level, int shift, const struct plan *plan, int fps,
                       double speed) {
    act_world *world = strict_world();
    struct run *run = run_create(strict_world(), level, shift, plan);
    act playing = act_set_speed(run_play(world, run), speed);
    act_push(act_root(world), playing, 0);
    if (fps == SKIP) {
        act_skip(playing);
    }
    for (int frame = 0; !act_is_finished(playing); frame++) {
        assert_true(frame < 1000 * fps);
        act_update(world, 1.0 / fps);
    }
    struct outcome outcome = run->outcome;
    act_world_destroy(world);
    act_world_destroy(run->world);
    return outcome;
}

void assert_same_at_any_pace(const struct level *level, const struct plan *plan) {
    const int frame_rates[] = {5, 60, 144};
    const double speeds[] = {1, 0.37, 3, 7.7, 1234};
    for (int shift = 0; shift < level->shift_count; shift++) {
        struct outcome skipped = play_at(level, shift, plan, SKIP, 1);
        for (size_t rate = 0; rate < COUNT(frame_rates); rate++) {
            for (size_t speed = 0; speed < COUNT(speeds); speed++) {
                struct outcome played =
                    play_at(level, shift, plan, frame_rates[rate], speeds[speed]);
                assert_same_outcome(&played, &skipped);
            }
        }
    }
}

int make_scratch(void **state) {
    const char *temporary = getenv("TMPDIR");
    struct path path = path_in(temporary ? temporary : "/tmp", "lanebots-test-XXXXXX");
    *state = mkdtemp(path.text) ? strdup(path.text) : NULL;
    return *state ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int remove_scratch(void **state) {
    int result = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

struct path path_in(const char *folder, const char *name) {
    struct path path;
    struct problem problem;
    assert_true(path_join(&path, folder, name, &problem));
    return path;
}

void write_text(const char *folder, const char *name, const char *text) {
    struct path path = path_in(folder, name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void assert_file(const char *folder, const char *name, const char *text) {
    struct path path = path_in(folder, name);
    struct problem problem;
    size_t size = 0;
    char *found = files_read(path.text, 1 << 20, &size, &problem);
    assert_non_null(found);
    assert_string_equal(found, text);
    free(found);
}

int count_files(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return -1;
    }
    int count = 0;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        count += entry->d_name[0] != '.';
    }
    closedir(listing);
    return count;
}
