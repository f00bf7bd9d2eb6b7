/* Links: what they carry, and what becomes of one that has had a rough journey. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/rules/level.h"

static struct guest guest;
static struct problem problem;

static const char *frozen(const char *name) {
    static char text[4096];
    size_t size = 0;
    struct path path = path_in("tests/rules/fixtures", name);
    char *read = files_read(path.text, sizeof text - 1, &size, &problem);
    assert_non_null(read);
    snprintf(text, sizeof text, "%.*s", (int)strcspn(read, "\r\n"), read);
    free(read);
    return text;
}

static bool open_link(const char *text) {
    static struct guest linked;
    bool is_read = guest_read_link(&linked, text, "assets", &problem);
    if (is_read) {
        guest = linked;
    }
    return is_read;
}

static void assert_refused(const char *text, const char *cause) {
    assert_false(open_link(text));
    assert_contains(problem.text, cause);
}

static const char *link_to(const char *cards, int number, const char *level_text) {
    static struct guest sender;
    struct plan plan = plan_of(cards);
    sender.number = number;
    snprintf(sender.text, sizeof sender.text, "%s", level_text);
    return guest_link(&sender, 0, &plan, &problem);
}

static void a_link_of_format_1_to_some_cards_opens(void **state) {
    (void)state;
    assert_true(open_link(frozen("link-format-1-cards.txt")));
    assert_string_equal(guest.level.title, "Leapfrog");
    assert_lane(&guest.level.starting_plan, 1, "await-yellow routine~ emit-green");
    assert_lane(&guest.level.starting_plan, ROUTINE_LANE, "Z R until-yellow-2");
    assert_string_equal(guest_link(&guest, 0, &guest.level.starting_plan, &problem),
                        strchr(frozen("link-format-1-cards.txt"), '#') + 1);
}

static void a_link_of_format_1_to_a_level_opens(void **state) {
    (void)state;
    assert_true(open_link(frozen("link-format-1-level.txt")));
    assert_string_equal(guest.level.title, "Caf\xC3\xA9 100%s %n <b>");
    assert_int_equal(guest.level.shifts[0].width, 4);
    assert_lane(&guest.level.starting_plan, 0, "R R R");
    assert_string_equal(guest_link(&guest, 0, &guest.level.starting_plan, &problem),
                        frozen("link-format-1-level.txt"));
}

/* A tile has padding, so tiles are compared by their fields. */
static void assert_same_shift(const struct shift *a, const struct shift *b) {
    assert_true(a->width == b->width && a->height == b->height);
    for (struct place at = {0, 0}; at.y < a->height; at.y++) {
        for (at.x = 0; at.x < a->width; at.x++) {
            struct tile one = shift_tile(a, at);
            struct tile other = shift_tile(b, at);
            assert_true(one.kind == other.kind && one.group == other.group &&
                        one.upright == other.upright && one.event == other.event);
        }
    }
    assert_memory_equal(a->rhythms, b->rhythms, sizeof *a - offsetof(struct shift, rhythms));
}

static void every_level_travels_by_number_and_as_a_file(void **state) {
    (void)state;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        char path[32];
        struct level level = shipped_level(number);
        snprintf(path, sizeof path, "assets/levels/%02d.txt", number);
        assert_true(guest_load(&guest, path, &problem));
        for (int as = 0; as <= number; as += number) {
            assert_true(open_link(guest_link(&guest, as, &level.solution, &problem)));
            assert_int_equal(guest.number, as);
            for (int shift = 0; shift < LEVEL_MAX_SHIFTS; shift++) {
                assert_same_shift(&guest.level.shifts[shift], &level.shifts[shift]);
            }
            assert_true(plan_equals(&guest.level.starting_plan, &level.solution));
        }
    }
}

static void what_stands_around_a_link_makes_no_difference(void **state) {
    (void)state;
    const char *ends[][2] = {
        {"https://lanebots2.example/lanebots/?level=3#", ""},
        {"\xEF\xBB\xBF  \"", "\"\r\n"},
        {"Try this: <#", ">."},
        {"My lanebots cards: ", " (my #1 plan)"},
    };
    const char *link = link_to("R R D", 2, "");
    char text[256];
    for (size_t i = 0; i < COUNT(ends); i++) {
        snprintf(text, sizeof text, "%s%.15s\r\n  %s%s", ends[i][0], link, link + 15, ends[i][1]);
        assert_true(open_link(text));
        assert_lane(&guest.level.starting_plan, 0, "R R D");
    }
}

static void a_link_that_is_cut_short_or_changed_anywhere_is_refused(void **state) {
    (void)state;
    char text[4096];
    const char *link = frozen("link-format-1-level.txt");
    assert_true(open_link(link_to("U", 2, "")));
    for (int length = (int)strlen("lanebots1."); link[length] != '\0'; length++) {
        snprintf(text, sizeof text, "%.*s", length, link);
        assert_refused(text, "cut short");
        snprintf(text, sizeof text, "%s", link);
        text[length] = text[length] == 'z' ? 'G' : 'z';
        assert_false(open_link(text));
    }
    text[20] = '!';
    assert_refused(text, "damaged");
    assert_lane(&guest.level.starting_plan, 0, "U");
}

static void each_refusal_names_its_cause(void **state) {
    (void)state;
    assert_refused("", "not a Lanebots link");
    assert_refused("https://example.org/lanebots/#%s%n", "not a Lanebots link");
    assert_refused("lanebots2.AAAA.00000000", "newer version");
    assert_refused(link_to("R", LEVEL_COUNT + 1, ""), "newer version");
    assert_refused(link_to("R", -1, ""), "damaged");
    assert_refused(link_to("Z", 2, ""), "does not offer Zap");
    assert_refused(link_to("", 0, "title: T\n%s%n: 1"), "its level:2: \"%s%n\" is not a field");
    assert_refused(link_to("", 0, "title: \x1B[2J"), "UTF-8 text");
}

static void the_limits_hold_both_ways(void **state) {
    (void)state;
    static char text[LINK_MAX_LENGTH + 2];
    size_t start = (size_t)snprintf(text, sizeof text,
                                    "title: T\ncards: move\nbudget: 1\npar: 1\nmap:\nAa\n//");
    memset(text + start, 'x', 22900);
    assert_true(open_link(link_to("R", 0, text)));
    memset(text + start, 'x', 23000);
    assert_null(link_to("R", 0, text));
    assert_contains(problem.text, "too big");
    memset(text, 'x', LINK_MAX_LENGTH + 1);
    assert_refused(text, "too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_of_format_1_to_some_cards_opens),
        cmocka_unit_test(a_link_of_format_1_to_a_level_opens),
        cmocka_unit_test(every_level_travels_by_number_and_as_a_file),
        cmocka_unit_test(what_stands_around_a_link_makes_no_difference),
        cmocka_unit_test(a_link_that_is_cut_short_or_changed_anywhere_is_refused),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(the_limits_hold_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
