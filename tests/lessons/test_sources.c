/* The lessons' files, as the Learn screen shows them, line up with the actions that they build and
 * keep to the course's own rules. */
#include "rehearsal.h"

#include "ui/sources/sources.h"

#include <stdio.h>
#include <string.h>

static const char WORD_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

static const char *const *lines_of(int number) {
    const struct source *source = source_find(LESSONS[number - 1]->file);
    assert_non_null(source);
    return source->lines;
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if (strspn(at + strlen(word), WORD_LETTERS) == 0) {
            return true;
        }
    }
    return false;
}

/* Adds the library's names in a lesson's comments to `comments`, and those it calls to `calls`. */
static void read_lesson(int number, char *comments, char *calls) {
    bool in_comment = false;
    for (const char *const *line = lines_of(number); *line; line++) {
        assert_true(strlen(*line) <= 84);
        for (const char *text = *line; *text; text++) {
            in_comment = in_comment ? strncmp(text, "*/", 2) != 0 : strncmp(text, "/*", 2) == 0;
            size_t length = strspn(text, WORD_LETTERS);
            bool is_ours = strncmp(text, "act_", 4) == 0 || strncmp(text, "ACT_", 4) == 0;
            if (is_ours && (in_comment || text[length] == '(')) {
                char *list = in_comment ? comments : calls;
                sprintf(list + strlen(list), "%.*s ", (int)length, text);
            }
            text += length > 0 ? length - 1 : 0;
        }
    }
}

static void no_call_is_used_before_a_comment_has_named_it(void **state) {
    (void)state;
    static char comments[1 << 17];
    int unexplained = 0;
    for (int number = 1; number <= LESSON_COUNT; number++) {
        char calls[1 << 13] = "";
        read_lesson(number, comments, calls);
        for (char *call = strtok(calls, " "); call; call = strtok(NULL, " ")) {
            if (!has_word(comments, call)) {
                print_error("lesson %d does not explain %s\n", number, call);
                unexplained++;
            }
        }
    }
    assert_int_equal(unexplained, 0);
}

struct check {
    int number;
    int checked;
};

static void check_line(act action, act_signal signal, void *user) {
    struct check *check = user;
    act_info info = act_inspect(action);
    if (signal != ACT_STARTED || info.kind < ACT_KIND_CUSTOM || !info.file ||
        strstr(info.file, "lesson_run.c")) {
        return;
    }
    char call[16];
    snprintf(call, sizeof call, "act_%.4s", info.type);
    const char *line = lines_of(check->number)[info.line - 1];
    const char *others[] = {"act_custom(", "act_interval(", "act_instant(", "act_stagger(",
                            "ACT_AWAIT("};
    bool has_call = strstr(line, call) != NULL;
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        has_call = has_call || strstr(line, others[i]);
    }
    if (!has_call) {
        fail_msg("%s:%d did not build a %s", info.file, info.line, info.type);
    }
    check->checked++;
}

static void every_line_that_lights_up_built_that_action(void **state) {
    (void)state;
    for (int number = 1; number <= LESSON_COUNT; number++) {
        struct check check = {.number = number};
        struct rehearsal play;
        rehearsal_begin(&play, number);
        act_observe(play.world, check_line, &check);
        rehearsal_play(&play, 1, 10);
        const struct knob *first = &play.run.lesson->knobs[0];
        rehearsal_set(&play, first->label, first->initial);
        rehearsal_play(&play, 9, 10);
        assert_true(check.checked >= 2 || number == 18); /* which builds no action */
        rehearsal_end(&play);
    }
}

static void a_source_is_found_by_whole_names_with_either_slash(void **state) {
    (void)state;
    const char *same[] = {"example/idle.c", "../src/example/idle.c", "C:\\src\\example\\idle.c"};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        assert_string_equal(source_find(same[i])->path, "example/idle.c");
    }
    const char *others[] = {NULL, "", "idle.c", "src/counterexample/idle.c", "example/idle.cc"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_null(source_find(others[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_source_is_found_by_whole_names_with_either_slash),
        cmocka_unit_test(no_call_is_used_before_a_comment_has_named_it),
        cmocka_unit_test(every_line_that_lights_up_built_that_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
