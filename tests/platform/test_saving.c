/* What a save needs of the system: links, locks, true causes and the user's folder. */
#define _POSIX_C_SOURCE 200809L

#include "support.h"

#include "platform/files.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    UNPRIVILEGED_USER = 65534
};

static struct problem problem;

static void assert_holds(const char *path, const char *wanted) {
    size_t size = 0;
    char *text = files_read(path, 100, &size, &problem);
    assert_string_equal(text, wanted);
    free(text);
}

static void a_symbolic_link_is_written_through(void **state) {
    (void)state;
    assert_true(files_make_folder("a/b/", &problem));
    assert_int_equal(symlink("b/second", "a/first"), 0);
    assert_int_equal(symlink("../../real", "a/b/second"), 0);
    assert_true(files_replace("a/first", "new", 3, &problem)); /* it leads nowhere yet */
    assert_true(files_replace("a/first", "newer", 5, &problem));
    assert_holds("real", "newer");
    struct stat status;
    assert_true(lstat("a/first", &status) == 0 && S_ISLNK(status.st_mode));

    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(files_replace("loop", "", 0, &problem));
    assert_non_null(SDL_strstr(problem.text, "symbolic links"));
    const char *made[] = {"loop", "real", "a/b/second", "a/first", "a/b", "a"};
    for (size_t i = 0; i < SDL_arraysize(made); i++) {
        assert_int_equal(remove(made[i]), 0); /* so no draft is left in the folders */
    }
}

static void an_unreadable_file_gets_its_true_cause(void **state) {
    (void)state;
    assert_true(files_replace("secret", "x", 1, &problem));
    assert_int_equal(chmod("secret", 0), 0);
    /* Permissions do not bind root, so root gives up its powers for the while. */
    assert_true(getuid() != 0 || seteuid(UNPRIVILEGED_USER) == 0);
    size_t size = 0;
    char *text = files_read("secret", 9, &size, &problem);
    assert_int_equal(seteuid(getuid()), 0);
    assert_null(text);
    assert_string_equal(problem.text, "secret: Permission denied");
    remove("secret");
}

static void a_lock_keeps_others_out_but_not_waiting_for_ever(void **state) {
    (void)state;
    struct file_lock *lock = files_lock("save", &problem);
    assert_non_null(lock);
    assert_null(files_lock("save", &problem));
    assert_string_equal(problem.text, "save: another program has it locked");
    files_unlock(lock);
    lock = files_lock("save", &problem);
    assert_non_null(lock);
    files_unlock(lock);
}

#ifdef __linux__
static void an_empty_data_home_is_as_if_unset(void **state) {
    SDL_setenv("HOME", *state, true);
    SDL_setenv("XDG_DATA_HOME", "", true);
    system_start();
    struct path wanted;
    struct path found;
    assert_true(path_join(&wanted, *state, ".local/share/lanebots/", &problem));
    assert_true(files_preference_folder(&found, &problem));
    assert_string_equal(found.text, wanted.text);
    assert_true(rmdir(found.text) == 0 && rmdir(".local/share") == 0 && rmdir(".local") == 0);
}
#endif

static int enter_scratch_folder(void **state) {
    static char folder[] = "/tmp/lanebots-XXXXXX";
    *state = mkdtemp(folder);
    return *state ? chdir(folder) : -1;
}

static int remove_scratch_folder(void **state) {
    return rmdir(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_symbolic_link_is_written_through),
        cmocka_unit_test(an_unreadable_file_gets_its_true_cause),
        cmocka_unit_test(a_lock_keeps_others_out_but_not_waiting_for_ever),
#ifdef __linux__
        cmocka_unit_test(an_empty_data_home_is_as_if_unset),
#endif
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
