/* Bounded reads, change stamps, and finding the assets from wherever the program has been put. */
#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_read_stops_at_its_limit(void **state) {
    write_text(*state, "five", "12345");
    struct path path = path_in(*state, "five");
    struct problem problem;
    size_t size = 0;
    char *text = files_read(path.text, 5, &size, &problem);
    assert_string_equal(text, "12345");
    assert_int_equal(size, 5);
    free(text);

    assert_null(files_read(path.text, 4, &size, &problem));
    assert_contains(problem.text, "five: the file is over the limit of 4 bytes");
    assert_null(files_read("/dev/zero", 4, &size, &problem));
    assert_contains(problem.text, "over the limit");
}

static void a_failed_read_names_the_file_and_the_cause(void **state) {
    struct path path = path_in(*state, "%s missing");
    struct problem problem;
    size_t size = 0;
    assert_null(files_read(path.text, 9, &size, &problem));
    assert_contains(problem.text, "%s missing: No such file");
    assert_null(files_read(*state, 9, &size, &problem));
    assert_contains(problem.text, "Is a directory");
}

static void a_stamp_changes_with_its_file(void **state) {
    struct path path = path_in(*state, "level");
    assert_int_equal(files_stamp(path.text), 0);
    write_text(*state, "level", "a");
    uint64_t first = files_stamp(path.text);
    assert_int_not_equal(first, 0);
    assert_file(*state, "level", "a");
    assert_int_equal(files_stamp(path.text), first);

    write_text(*state, "level", "ab");
    uint64_t second = files_stamp(path.text);
    assert_int_not_equal(second, first);
    struct problem problem;
    assert_true(files_replace(path.text, "cd", 2, &problem));
    assert_int_not_equal(files_stamp(path.text), second);
}

/* This test program plays the game's part: given a file's name, it looks for that asset. */
static int find_asset(const char *name) {
    struct path folder;
    struct path asset;
    struct problem problem;
    bool found =
        files_asset_folder(&folder, &problem) && path_join(&asset, folder.text, name, &problem);
    return found && files_stamp(asset.text) != 0 ? 0 : 1;
}

static bool finds_asset(const char *program, const char *name) {
    pid_t child = fork();
    if (child == 0) {
        _exit(chdir("/") == 0 ? execl(program, program, name, (char *)NULL) : -1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) <= 1);
    return WEXITSTATUS(status) == 0;
}

static void add_asset(const char *prefix, const char *folder, const char *name) {
    struct path path = path_in(prefix, folder);
    struct problem problem;
    assert_true(files_make_folder(path.text, &problem));
    write_text(path.text, name, "");
}

static void assets_are_found_from_the_executable(void **state) {
    struct problem problem;
    size_t size = 0;
    char *self = files_read("/proc/self/exe", 256 << 20, &size, &problem);
    if (!self) {
        skip();
    }
    add_asset(*state, "any prefix/bin", "game");
    struct path program = path_in(*state, "any prefix/bin/game");
    assert_true(files_replace(program.text, self, size, &problem));
    assert_int_equal(chmod(program.text, 0755), 0);
    free(self);

    assert_false(finds_asset(program.text, "installed"));
    add_asset(*state, "any prefix/share/lanebots", "installed");
    assert_true(finds_asset(program.text, "installed"));

    add_asset(*state, "any prefix/bin/assets", "built");
    assert_true(finds_asset(program.text, "built"));
}

int main(int argument_count, char *arguments[]) {
    if (argument_count > 1) {
        return find_asset(arguments[1]);
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_read_stops_at_its_limit),
        SCRATCH_TEST(a_failed_read_names_the_file_and_the_cause),
        SCRATCH_TEST(a_stamp_changes_with_its_file),
        SCRATCH_TEST(assets_are_found_from_the_executable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
