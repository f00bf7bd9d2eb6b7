/* Prints a run as a program. Nothing here knows what a card becomes: the lists are read from the
 * run's own actions, and the calls that built them from the source of example/robot.c. */
#include "game/listing/listing.h"

#include "example/run.h"
#include "game/run/preview.h"
#include "ui/sources/sources.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_BYTES = 160
};

/* ---- Quoting robot.c. tests/listing compiles what comes of this, and runs it. ---- */

static const char *const *find_line(const char *part) {
    const char *const *line = source_find("example/robot.c")->lines;
    while (line[1] && !strstr(*line, part)) {
        line++;
    }
    return line;
}

/* From the comment above it to its closing brace. */
static void quote_function(struct buffer *buffer, const char *call) {
    const char *const *line = find_line(phrase_of("static act %s", call).text);
    while (line[-1][0] != '\0') {
        line--;
    }
    for (; *line && strcmp(line[-1], "}") != 0; line++) {
        buffer_add(buffer, "%s\n", *line);
    }
    buffer_add(buffer, "\n");
}

static void replace(char call[LINE_BYTES], const char *part, const char *with) {
    char old[LINE_BYTES];
    const char *found = strstr(memcpy(old, call, LINE_BYTES), part);
    if (found) {
        snprintf(call, LINE_BYTES, "%.*s%s%s", (int)(found - old), old, with, found + strlen(part));
    }
}

/* What action_for returns for this card, with the card's own values put in. */
static void quote_call(char call[LINE_BYTES], const struct card *card, const char *inside) {
    struct phrase label = phrase_of("case CARD_%s:", card_label(card->kind));
    struct phrase color = phrase_of(", %s", event_name(card->event));
    for (char *letter = strchr(label.text, '_'); *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    snprintf(call, LINE_BYTES, "%s",
             find_line(card_is_move(card->kind) ? "default:" : label.text)[1]);
    replace(call, "        return ", "");
    replace(call, ";", "");
    replace(call, "thing.", "");
    replace(call, "card->alpha", "robot->alpha");
    replace(call, "card->inside", inside);
    replace(call, "card->face.times", phrase_of("%d", card->times).text);
    replace(call, "step.x", phrase_of("%d", card_step(card->kind).x).text);
    replace(call, "step.y", phrase_of("%d", card_step(card->kind).y).text);
    replace(call, ", event", color.text);
    replace(call, ", card", color.text);
}

/* ---- The cards ---- */

/* A line for each action on one lane of a list. */
static void write_list(struct buffer *buffer, const struct run *run, act list, int lane,
                       const char *name) {
    buffer_add(buffer, "    act %s = act_list(world, true);\n", name);
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (!act_is_same(act_parent(card->action), list) || act_lane(card->action) != lane) {
            continue;
        }
        struct phrase inside = {"routine(world, robot)"};
        if (card_has_round(card->face.kind)) {
            inside = phrase_of("round_%d", card->slot.index + 1);
            write_list(buffer, run, card->inside, lane, inside.text);
        }
        char call[LINE_BYTES];
        quote_call(call, &card->face, inside.text);
        buffer_add(buffer, "    lay(%s, robot, \"%s\", ", name, act_inspect(card->action).name);
        buffer_add(buffer, act_is_blocking(card->action) ? "act_block(%s));\n" : "%s);\n", call);
    }
}

static void write_function(struct buffer *buffer, const struct run *run, const char *name, act list,
                           int lane) {
    buffer_add(buffer, "static act %s(act_world *world, struct robot *robot) {\n", name);
    size_t start = buffer->length;
    write_list(buffer, run, list, lane, "cards");
    buffer_add(
        buffer, "%s    return cards;\n}\n\n",
        strstr(buffer->text + start, "lay(") ? "" : "    (void)robot; /* it has no cards yet */\n");
}

static void write_cards(struct buffer *buffer, const struct run *run) {
    buffer_add(buffer, "/* ---- My cards: each is an action, pushed on a lane ---- */\n\n");
    for (const struct run_card *card = run->cards; card < run->cards + run->card_count; card++) {
        if (card->face.kind == CARD_ROUTINE) {
            write_function(buffer, run, "routine", card->inside, card->robot->lane);
            break;
        }
    }
    for (int lane = 0; lane < run->shift->robot_count; lane++) {
        struct phrase name = phrase_of("cards_of_%c", tolower(robot_letter(lane)));
        write_function(buffer, run, name.text, run->lanes, lane);
    }
}

/* ---- The board, and main ---- */

static void write_board(struct buffer *buffer, const struct preview *preview) {
    const struct outcome *outcome = &preview->outcome;
    buffer_add(buffer, "static void shift_%d(act root) {\n", outcome->shift + 1);
    size_t empty_length = buffer->length;
    for (int index = 0; index < preview->emission_count; index++) {
        const struct emission *emission = &preview->emissions[index];
        if (emission->robot < 0) {
            buffer_add(buffer, "    after(root, %d, emit, %s);\n", emission->beat,
                       event_name(emission->color));
        }
    }
    /* Half-way through a beat, all that came before is over and nothing else has ended. */
    if (outcome->kind != OUTCOME_SOLVED && outcome->kind != OUTCOME_FELL_SHORT) {
        double beats = outcome->beats + (outcome->kind == OUTCOME_CRASHED ? -0.5 : 0.5);
        buffer_add(buffer, "    after(root, %g, stop, NULL); /* %s */\n", beats, outcome->headline);
    }
    buffer_add(buffer, "%s}\n\n", buffer->length == empty_length ? "    (void)root;\n" : "");
}

static void write_play(struct buffer *buffer, int robot_count) {
    buffer_add(buffer, "static void play(int shift, void (*board)(act root)) {\n"
                       "    act_world *world = act_world_create(NULL);\n"
                       "    if (!world) {\n"
                       "        exit(EXIT_FAILURE);\n"
                       "    }\n"
                       "    act lanes = act_list(world, true);\n");
    for (int lane = 0; lane < robot_count; lane++) {
        int name = tolower(robot_letter(lane));
        buffer_add(buffer, "    struct robot %c = {'%c', {0, 0}, 1};\n", name, robot_letter(lane));
        buffer_add(buffer, "    act_push(lanes, cards_of_%c(world, &%c), %d);\n", name, name, lane);
    }
    buffer_add(buffer, "    board(act_root(world));\n"
                       "    act_push(act_root(world), lanes, 0);\n\n"
                       "    printf(\"Shift %%d. A beat is half a second.\\n\", shift);\n"
                       "    while (!act_is_finished(lanes)) {\n"
                       "        act_update(world, 1.0 / 60); /* any rate gives the same times */\n"
                       "    }\n");
    for (int lane = 0; lane < robot_count; lane++) {
        int name = tolower(robot_letter(lane));
        buffer_add(buffer,
                   "    printf(\"%c went %%g across and %%g down\\n\", %c.at.x, %c.at.y);\n",
                   robot_letter(lane), name, name);
    }
    buffer_add(buffer, "    act_world_destroy(world);\n}\n\n");
}

static void write_main(struct buffer *buffer, const struct level *level, const struct plan *plan) {
    struct preview preview;
    int shift_count = 0;
    buffer_add(buffer, "/* ---- What the board does in the game, by beat ---- */\n\n");
    do {
        preview_make(&preview, level, shift_count++, plan);
        write_board(buffer, &preview);
    } while (shift_count < level->shift_count && preview.outcome.kind == OUTCOME_SOLVED);
    write_play(buffer, level->robot_count);
    buffer_add(buffer, "int main(void) {\n");
    for (int number = 1; number <= shift_count; number++) {
        buffer_add(buffer, "    play(%d, shift_%d);\n", number, number);
    }
    buffer_add(buffer, "}\n");
}

/* ---- The head, with only those definitions that the rest calls for ---- */

static const struct {
    const char *use;
    const char *text; /* NULL for one of robot.c's own */
} DEFINITIONS[] = {
    {"move(", NULL},
    {"fade(", NULL},
    {"until(", NULL},
    {"zap,", "static void zap(act self, void *robot) {\n"
             "    (void)self;\n"
             "    (void)robot; /* there are no crates here */\n"
             "}\n\n"},
    {"yellow", "static char yellow[] = \"yellow\"; /* an event is any address */\n\n"},
    {"pink", "static char pink[] = \"pink\"; /* an event is any address */\n\n"},
    {"green", "static char green[] = \"green\"; /* an event is any address */\n\n"},
    {"emit,", "static void emit(act self, void *event) {\n"
              "    printf(\"%5.1f s  %s!\\n\", act_now(self.world), (char *)event);\n"
              "    act_emit(self.world, event, 0);\n"
              "}\n\n"},
    {"stop,", "static void stop(act self, void *user) {\n"
              "    (void)user;\n"
              "    act_cancel(act_root(self.world));\n"
              "}\n\n"},
    {"after(", "static void after(act root, double beats, act_fn function, void *user) {\n"
               "    act delay = act_wait(root.world, beats * BEAT_SECONDS);\n"
               "    act_push(root, act_serial(delay, act_call(root.world, function, user)), 0);\n"
               "}\n\n"},
    {"    lay(", "static void report(act self, void *user) {\n"
                 "    const struct robot *robot = user;\n"
                 "    printf(\"%5.1f s  %c: %s\\n\", act_now(self.world), robot->name,\n"
                 "           act_inspect(self).name);\n"
                 "}\n\n"
                 "static void lay(act list, struct robot *robot, const char *name, act card) {\n"
                 "    act_on(act_name(card, name), ACT_COMPLETED, report, robot);\n"
                 "    act_push(list, card, 0);\n"
                 "}\n\n"},
};

/* U+202A to U+202E and U+2066 to U+2069 make an editor show code in another order than the
 * compiler reads it. */
static bool turns_the_text(const unsigned char *bytes) {
    return bytes[0] == 0xe2 && ((bytes[1] == 0x80 && bytes[2] >= 0xaa && bytes[2] <= 0xae) ||
                                (bytes[1] == 0x81 && bytes[2] >= 0xa6 && bytes[2] <= 0xa9));
}

/* The title is anybody's text, but it has no line break, so it cannot end a // comment. */
static void write_head(struct buffer *buffer, const char *title, const char *rest) {
    buffer_add(buffer, "// My cards for \"");
    for (const unsigned char *byte = (const unsigned char *)title; *byte; byte++) {
        if (turns_the_text(byte)) {
            byte += 2;
        } else {
            buffer_add(buffer, "%c", *byte);
        }
    }
    buffer_add(buffer,
               "\" in Lanebots. With the library's two files beside it:\n"
               "//     cc cards.c actionlist.c -lm && ./a.out\n"
               "#include \"actionlist.h\"\n\n"
               "#include <stdio.h>\n"
               "#include <stdlib.h>\n\n"
               "#define BEAT_SECONDS %g /* a beat is half a second */\n\n"
               "struct point {\n    float x, y;\n};\n\n"
               "struct robot {\n    char name;\n    struct point at;\n    float alpha;\n};\n\n",
               BEAT_SECONDS);
    for (size_t i = 0; i < sizeof DEFINITIONS / sizeof DEFINITIONS[0]; i++) {
        if (strstr(rest, DEFINITIONS[i].use) && DEFINITIONS[i].text) {
            buffer_add(buffer, "%s", DEFINITIONS[i].text);
        } else if (strstr(rest, DEFINITIONS[i].use)) {
            quote_function(buffer, DEFINITIONS[i].use);
        }
    }
}

void program_write(struct program *program, const struct level *level, const struct plan *plan) {
    char text[PROGRAM_MAX_BYTES];
    struct buffer rest = {text, sizeof text, 0};
    act_world *world = act_world_create(NULL);
    const struct run *run = world ? run_create(world, level, 0, plan) : NULL;
    if (run) {
        write_cards(&rest, run);
        write_main(&rest, level, plan);
    } else {
        buffer_add(&rest, "#error There was not enough memory to write the cards.\n");
    }
    if (world) {
        act_world_destroy(world);
    }

    struct buffer whole = {program->text, sizeof program->text, 0};
    write_head(&whole, level->title, text);
    program->cards_line = 1;
    for (size_t i = 0; i < whole.length; i++) {
        program->cards_line += program->text[i] == '\n';
    }
    buffer_add(&whole, "%s", text);
}
