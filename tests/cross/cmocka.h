/* Stands in for cmocka on targets that have no package of it. It has only what the library's tests
 * use. WebAssembly has no longjmp, so the first failure ends the program. */
#ifndef STAND_IN_CMOCKA_H
#define STAND_IN_CMOCKA_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void stand_in_expect(bool holds, const char *claim, const char *file, int line) {
    if (!holds) {
        printf("%s:%d: failed: %s\n", file, line, claim);
        exit(EXIT_FAILURE);
    }
}

#define assert_true(claim) stand_in_expect((claim) != 0, #claim, __FILE__, __LINE__)
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define print_message printf

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    int (*set_up)(void **state);
    int (*tear_down)(void **state);
};

#define cmocka_unit_test_setup_teardown(test, set_up, tear_down) \
    { #test, test, set_up, tear_down }
#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)

static inline int stand_in_run(const struct CMUnitTest *tests, size_t count) {
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = NULL;
        printf("%s\n", test->name);
        fflush(stdout);
        assert_true(!test->set_up || test->set_up(&state) == 0);
        test->run(&state);
        assert_true(!test->tear_down || test->tear_down(&state) == 0);
    }
    printf("%u cases passed\n", (unsigned)count);
    return EXIT_SUCCESS;
}

#define cmocka_run_group_tests(tests, no_set_up, no_tear_down) \
    stand_in_run(tests, sizeof(tests) / sizeof((tests)[0]))

#endif
