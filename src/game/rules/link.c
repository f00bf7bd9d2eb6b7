/* Writes and reads "lanebots1.BODY.CHECK". The body is a few lines of text in base64url: the
   level's number, a line for each lane, and then the level's file if the number is 0. */
#include "game/rules/link.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME "lanebots"
#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
#define DAMAGED "This link is damaged. Ask for it again."

enum {
    LINK_FORMAT = 1,
    CHECK_LENGTH = 8,
    MAX_FALSE_STARTS = 16,
    MAX_BODY = 23000 /* bytes, which leaves room in a link for the page's address */
};

struct body {
    char text[LINK_MAX_LENGTH];
    size_t length;
};

/* The 32-bit FNV-1a hash. */
static uint32_t check_of(const struct body *body) {
    uint32_t hash = 0x811C9DC5;
    for (size_t i = 0; i < body->length; i++) {
        hash = (hash ^ (unsigned char)body->text[i]) * 0x01000193;
    }
    return hash;
}

static void add_line(struct body *body, const char *line) {
    body->length += (size_t)snprintf(body->text + body->length, LANE_TEXT_SIZE + 1, "%s\n", line);
}

/* Six bits to a digit. The last may reach into the zero that ends the body. */
static char *encode(const struct body *body, char *digit) {
    for (size_t bit = 0; bit < 8 * body->length; bit += 6) {
        const unsigned char *pair = (const unsigned char *)&body->text[bit / 8];
        *digit++ = DIGITS[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63];
    }
    return digit;
}

bool link_write(char text[LINK_MAX_LENGTH + 1], const char *page, const struct plan *plan,
                int number, const char *level_text, struct problem *problem) {
    struct body body = {0};
    char line[LANE_TEXT_SIZE];
    snprintf(line, sizeof line, "%d", number);
    add_line(&body, line);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        lane_write(&plan->lanes[lane], line);
        add_line(&body, line);
    }
    size_t size = number == 0 ? strlen(level_text) : 0;
    if (body.length + size > MAX_BODY) {
        return problem_set(
            problem, "A link holds %d bytes, and this level is too big for one. Send its file.",
            MAX_BODY);
    }
    memcpy(body.text + body.length, level_text, size);
    body.length += size;

    int start = snprintf(text, LINK_MAX_LENGTH, "%.1000s%s" NAME "%d.", page, page[0] ? "#" : "",
                         LINK_FORMAT);
    snprintf(encode(&body, text + start), CHECK_LENGTH + 2, ".%08" PRIx32, check_of(&body));
    return true;
}

/* Leaves out the spaces and line breaks that mail puts into a long word. */
static bool squeeze(const char *text, char word[LINK_MAX_LENGTH + 1]) {
    size_t length = 0;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (i == LINK_MAX_LENGTH) {
            return false;
        }
        if (!strchr(" \t\r\n", text[i])) {
            word[length++] = text[i];
        }
    }
    word[length] = '\0';
    return true;
}

/* Returns where the digits end. */
static const char *decode(const char *digit, struct body *body) {
    unsigned bits = 0;
    int count = 0;
    for (; *digit != '\0' && strchr(DIGITS, *digit); digit++) {
        bits = (bits & 0xFF) << 6 | (unsigned)strcspn(DIGITS, (char[]){*digit, '\0'});
        count += 6;
        if (count >= 8) {
            count -= 8;
            body->text[body->length++] = (char)(bits >> count);
        }
    }
    return digit;
}

static bool unpack(long format, const char *dot, struct body *body, struct problem *problem) {
    *body = (struct body){0};
    if (format > LINK_FORMAT) {
        return problem_set(problem, "This link needs a newer version of Lanebots.");
    }
    const char *end = decode(dot + 1, body);
    if (strlen(end) <= CHECK_LENGTH) {
        return problem_set(problem, "This link is cut short. Copy the whole of it.");
    }
    char check[CHECK_LENGTH + 2];
    snprintf(check, sizeof check, ".%08" PRIx32, check_of(body));
    return span_is((struct span){end, CHECK_LENGTH + 1}, check) || problem_set(problem, DAMAGED);
}

/* Whatever stands around the link, such as an address, quotes or a sentence, is passed over. */
static bool find_body(const char *word, struct body *body, struct problem *problem) {
    problem_set(problem, "That is not a Lanebots link, which has \"" NAME "1.\" in it.");
    const char *name = strstr(word, NAME);
    for (int tries = 0; name && tries < MAX_FALSE_STARTS; tries++) {
        char *dot = NULL;
        long format = strtol(name + strlen(NAME), &dot, 10);
        if (format > 0 && *dot == '.' && unpack(format, dot, body, problem)) {
            return true;
        }
        name = strstr(dot, NAME);
    }
    return false;
}

static bool take_line(const char **rest, struct span *line) {
    *line = (struct span){*rest, strcspn(*rest, "\n")};
    *rest += line->length + 1;
    return line->start[line->length] == '\n';
}

bool link_read(struct link *link, const char *text, struct problem *problem) {
    char word[LINK_MAX_LENGTH + 1];
    struct body body;
    if (!squeeze(text, word)) {
        return problem_set(problem, "That is too long for a link, which has at most %d characters.",
                           LINK_MAX_LENGTH);
    }
    if (!find_body(word, &body, problem)) {
        return false;
    }
    const char *rest = body.text;
    struct span line;
    bool is_read = take_line(&rest, &line) && span_to_int(line, 0, INT16_MAX, &link->number);
    link->plan = (struct plan){0};
    for (int lane = 0; is_read && lane < PLAN_LANES; lane++) {
        is_read = take_line(&rest, &line) && plan_read_lane(&link->plan, lane, line, problem);
    }
    if (!is_read || strlen(body.text) != body.length) {
        return problem_set(problem, DAMAGED);
    }
    span_copy(span_of(rest), link->level_text, sizeof link->level_text);
    return link->number <= LEVEL_COUNT ||
           problem_set(problem,
                       "This link is for level %d, which needs a newer version of Lanebots.",
                       link->number);
}
