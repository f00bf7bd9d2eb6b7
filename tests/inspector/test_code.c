/* Colouring and wrapping lines of C. */
#include "inspector/shared.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

/* A letter for the colour of each character. */
static void note_color(const code_piece *piece, void *found) {
    const uint32_t inks[] = {INK_TEXT,   INK_MUTED,  INK_COMMENT, INK_VIOLET,
                             INK_ACCENT, INK_ORANGE, INK_GOOD};
    for (int i = 0; i < 7; i++) {
        if (inks[i] == piece->color) {
            memset((char *)found + piece->at, "p.cklns"[i], strlen(piece->text));
        }
    }
}

static void assert_coloured(const char *text, bool *in_comment, const char *wanted) {
    char found[64] = "";
    code_piece piece = {text, 80, .in_comment = *in_comment};
    while (act__next_piece(&piece)) {
        note_color(&piece, found);
    }
    *in_comment = piece.in_comment;
    assert_string_equal(found, wanted);
}

static void code_is_coloured(void **state) {
    (void)state;
    bool in_comment = false;
    assert_coloured("if act_x(actor, 1.5f) /*/ if", &in_comment, "kk.lllll.ppppp..nnnn..cccccc");
    assert_coloured("\"if\" */ \"\\\"/*\" x2 \"\\", &in_comment, "ccccccc.ssssss.pp.ss");
    assert_false(in_comment);
}

static void note_place(const code_piece *piece, void *user) {
    char(*rows)[64] = user;
    size_t used = strlen(rows[piece->row]);
    snprintf(rows[piece->row] + used, 64 - used, "%*s%s", piece->column - (int)used, "",
             piece->text);
}

/* Each row is followed by '|'. */
static void assert_wrapped(const char *line, int columns, const char *wanted) {
    char rows[4][64] = {""};
    char found[512] = "";
    code_piece piece = {line, .columns = columns};
    while (act__next_piece(&piece)) {
        note_place(&piece, rows);
    }
    for (int i = 0; i <= piece.row; i++) {
        size_t used = strlen(found);
        snprintf(found + used, sizeof found - used, "%.63s|", rows[i]);
    }
    assert_string_equal(found, wanted);
}

static void a_long_line_breaks_after_a_comma_and_hangs(void **state) {
    (void)state;
    const char *line = "    act_push(list, act_wait(world, 1), 0);";
    assert_wrapped(line, 84, "    act_push(list, act_wait(world, 1), 0);|");
    assert_wrapped(line, 40, "  act_push(list, act_wait(world, 1), 0);|");
    assert_wrapped(line, 24, "  act_push(list,|     act_wait(world, 1),|     0);|");
    assert_wrapped("while (is_open && is_near) {", 26, "while (is_open && |   is_near) {|");
}

static void nothing_is_lost_however_little_room_there_is(void **state) {
    (void)state;
    assert_wrapped("", 10, "|");
    assert_wrapped("abcdefghijkl", 8, "abcdefgh|   ijkl|");
    assert_wrapped("abc", 1, "a|   b|   c|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_is_coloured),
        cmocka_unit_test(a_long_line_breaks_after_a_comma_and_hangs),
        cmocka_unit_test(nothing_is_lost_however_little_room_there_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
