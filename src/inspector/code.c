/* Just enough knowledge of C to colour it. Rows end where a programmer would have ended them, and
 * later ones hang under the first. */
#include "shared.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    ROOMY_COLUMNS = 72, /* with fewer, indents are halved */
    HANGING_INDENT = 3,
    SHORTEST_TAIL = 4, /* so that no row is a lone brace */
};

typedef struct token {
    uint32_t color;
    size_t length;
} token;

static token word_token(const char *text) {
    static const char keywords[] = " #define #include bool break case char const continue default"
                                   " double else enum false float for if int NULL return size_t"
                                   " sizeof static struct switch true void while ";
    size_t length = 1;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] & 0x80) {
        length++;
    }
    char word[16];
    snprintf(word, sizeof word, " %.*s ", (int)length, text);
    if (strncmp(text, "act_", 4) == 0 || strncmp(text, "ACT_", 4) == 0 ||
        strcmp(word, " act ") == 0) {
        return (token){INK_ACCENT, length};
    }
    return (token){strstr(keywords, word) ? INK_VIOLET : INK_TEXT, length};
}

static token string_token(const char *text) {
    size_t length = 1;
    while (text[length] && text[length] != text[0]) {
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    }
    return (token){INK_GOOD, text[length] ? length + 1 : length};
}

static token next_token(const char *text, bool *in_comment) {
    if (*in_comment || strncmp(text, "/*", 2) == 0) {
        const char *end = strstr(*in_comment ? text : text + 2, "*/");
        *in_comment = end == NULL;
        return (token){INK_COMMENT, end ? (size_t)(end + 2 - text) : strlen(text)};
    }
    if (strncmp(text, "//", 2) == 0) {
        return (token){INK_COMMENT, strlen(text)};
    }
    if (*text == '"' || *text == '\'') {
        return string_token(text);
    }
    if (isdigit((unsigned char)*text)) {
        return (token){INK_ORANGE, strspn(text, "0123456789.f")};
    }
    bool is_word = isalpha((unsigned char)*text) || *text == '_' || *text == '#' || *text & 0x80;
    return is_word ? word_token(text) : (token){INK_MUTED, 1};
}

static int indent_of(const char *line, int columns) {
    int spaces = (int)strspn(line, " ");
    if (columns >= ROOMY_COLUMNS) {
        return spaces < columns / 2 ? spaces : columns / 2;
    }
    return spaces / 2 < columns / 4 ? spaces / 2 : columns / 4;
}

/* How long the text is as far as the last of `marks` among its first `room` characters, or 0. */
static int length_to_last(const char *marks, const char *text, int room) {
    while (room > 0 && !strchr(marks, text[room - 1])) {
        room--;
    }
    return room;
}

static int length_of_row(const char *text, int room) {
    int whole = (int)strlen(text);
    room = room > 1 ? room : 1;
    if (whole <= room) {
        return whole;
    }
    if (whole - room < SHORTEST_TAIL && room > 2 * SHORTEST_TAIL) {
        room = whole - SHORTEST_TAIL;
    }
    int to_comma = length_to_last(",", text, room);
    if (to_comma > room / 2) {
        return to_comma;
    }
    int to_gap = text[room] == ' ' ? room : length_to_last(" (", text, room);
    return to_gap > 0 ? to_gap : room;
}

bool act__next_piece(code_piece *piece) {
    int length = (int)strlen(piece->text);
    piece->at += length;
    piece->column += length;
    if (piece->at == piece->row_end) {
        piece->at += (int)strspn(piece->line + piece->at, " "); /* no row begins with a space */
        if (!piece->line[piece->at]) {
            return false;
        }
        piece->row += length > 0;
        piece->column = indent_of(piece->line, piece->columns) + (piece->row ? HANGING_INDENT : 0);
        piece->row_end =
            piece->at + length_of_row(piece->line + piece->at, piece->columns - piece->column);
    }
    if (piece->at >= piece->token_end) {
        token next = next_token(piece->line + piece->at, &piece->in_comment);
        piece->token_end = piece->at + (int)next.length;
        piece->color = next.color;
    }
    int end = piece->token_end < piece->row_end ? piece->token_end : piece->row_end;
    length = end - piece->at < LONGEST_PIECE ? end - piece->at : LONGEST_PIECE;
    memcpy(piece->text, piece->line + piece->at, (size_t)length);
    piece->text[length] = '\0';
    return true;
}
