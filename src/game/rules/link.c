/* Writes and reads "lanebots1.BODY.CHECK". The body is a few lines of text in base64url: the
   level's number, a line for each lane, and then the level's file if the number is 0. */
#include "game/rules/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/system.h"

#define NAME "lanebots"
#define DAMAGED "This link is damaged. Ask for it again."

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum {
    LINK_FORMAT = 1,
    CHECK_LENGTH = 8,
    MAX_FALSE_STARTS = 16,
    MAX_BODY = 23000 /* bytes, which leaves room in a link for the page's address */
};

bool guest_load(struct guest *guest, const char *path, struct problem *problem) {
    size_t size = 0;
    char *text = files_read(path, LEVEL_MAX_BYTES, &size, problem);
    bool is_loaded = text && level_parse(&guest->level, path, text, size, problem);
    if (is_loaded) {
        guest->is_from_file = true;
        guest->number = 0;
        memcpy(guest->text, text, size + 1);
    }
    free(text);
    return is_loaded;
}

/* The 32-bit FNV-1a hash. */
static uint32_t check_of(const char *body) {
    uint32_t hash = 0x811C9DC5;
    for (; *body != '\0'; body++) {
        hash = (hash ^ (unsigned char)*body) * 0x01000193;
    }
    return hash;
}

const char *guest_link(struct guest *guest, int number, const struct plan *plan,
                       struct problem *problem) {
    char text[LINK_MAX_LENGTH];
    struct buffer body = {text, sizeof text, 0};
    number = number > 0 ? number : guest->number;
    buffer_add(&body, "%d\n", number);
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char cards[LANE_TEXT_SIZE];
        lane_write(&plan->lanes[lane], cards);
        buffer_add(&body, "%s\n", cards);
    }
    buffer_add(&body, "%s", number == 0 ? guest->text : "");
    if (body.length > MAX_BODY) {
        problem_set(problem,
                    "A link holds %d bytes, and this level is too big for one. Send its file.",
                    MAX_BODY);
        return NULL;
    }

    const char *page = system_page_address();
    struct buffer link = {guest->link, sizeof guest->link, 0};
    buffer_add(&link, "%.1000s%s" NAME "%d.", page, page[0] ? "#" : "", LINK_FORMAT);
    /* Six bits to a digit. The last may reach into the zero that ends the body. */
    for (size_t bit = 0; bit < 8 * body.length; bit += 6) {
        const unsigned char *pair = (const unsigned char *)&text[bit / 8];
        link.text[link.length++] = DIGITS[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63];
    }
    buffer_add(&link, ".%08" PRIx32, check_of(text));
    return link.text;
}

/* Leaves out the spaces and line breaks that mail puts into a long word. */
static bool squeeze(const char *text, char *word, struct problem *problem) {
    size_t length = 0;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (i == LINK_MAX_LENGTH) {
            return problem_set(problem,
                               "That is too long for a link, which has at most %d characters.",
                               LINK_MAX_LENGTH);
        }
        if (!strchr(" \t\r\n", text[i])) {
            word[length++] = text[i];
        }
    }
    word[length] = '\0';
    return true;
}

static void decode(struct span digits, char *body) {
    unsigned bits = 0;
    int count = 0;
    for (size_t i = 0; i < digits.length; i++) {
        unsigned value = (unsigned)(strchr(DIGITS, digits.start[i]) - DIGITS);
        bits = (bits & 0xFF) << 6 | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            *body++ = (char)(bits >> count);
        }
    }
    *body = '\0';
}

static bool unpack(long format, const char *dot, char *body, struct problem *problem) {
    if (format > LINK_FORMAT) {
        return problem_set(problem, "This link needs a newer version of Lanebots.");
    }
    struct span rest = span_of(dot + 1);
    decode(span_take(&rest, strspn(rest.start, DIGITS)), body);
    if (rest.length <= CHECK_LENGTH) {
        return problem_set(problem, "This link is cut short. Copy the whole of it.");
    }
    char check[CHECK_LENGTH + 2];
    snprintf(check, sizeof check, ".%08" PRIx32, check_of(body));
    return span_is(span_take(&rest, CHECK_LENGTH + 1), check) || problem_set(problem, DAMAGED);
}

/* Whatever stands around the link, such as an address, quotes or a sentence, is passed over. */
static bool find_body(const char *word, char *body, struct problem *problem) {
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

static bool read_body(struct guest *guest, struct plan *plan, struct span body,
                      struct problem *problem) {
    struct span line;
    bool is_read =
        span_split(body, '\n', &line, &body) && span_to_int(line, 0, INT16_MAX, &guest->number);
    for (int lane = 0; is_read && lane < PLAN_LANES; lane++) {
        is_read = span_split(body, '\n', &line, &body) && plan_read_lane(plan, lane, line, problem);
    }
    if (!is_read) {
        return problem_set(problem, DAMAGED);
    }
    span_copy(body, guest->text, sizeof guest->text);
    return guest->number <= LEVEL_COUNT ||
           problem_set(problem,
                       "This link is for level %d, which needs a newer version of Lanebots.",
                       guest->number);
}

bool guest_read_link(struct guest *guest, const char *text, const char *asset_folder,
                     struct problem *problem) {
    char word[LINK_MAX_LENGTH + 1];
    char body[LINK_MAX_LENGTH];
    struct plan plan = {0};
    if (!squeeze(text, word, problem) || !find_body(word, body, problem) ||
        !read_body(guest, &plan, span_of(body), problem)) {
        return false;
    }
    struct level *level = &guest->level;
    bool is_loaded =
        guest->number > 0
            ? level_load_shipped(level, asset_folder, guest->number, problem)
            : level_parse(level, "its level", guest->text, strlen(guest->text), problem);
    if (!is_loaded || !plan_is_allowed(&plan, &level->allowance, problem)) {
        return problem_set(problem, "This link cannot be played: %s", problem->text);
    }
    level->starting_plan = plan;
    guest->is_from_file = false;
    return true;
}
