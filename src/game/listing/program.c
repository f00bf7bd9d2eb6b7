/* Prints a run as a program. Nothing here knows what a card becomes: the lists are read from the
 * run's own actions, and the calls that built them from the source of example/robot.c. */
#include "game/listing/listing.h"

#include "example/run.h"
#include "game/run/preview.h"
#include "ui/sources/sources.h"

#include <ctype.h>
#include <string.h>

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

static void replace(struct phrase *call, const char *part, const char *with) {
    const char *found = strstr(call->text, part);
    if (found) {
        *call = phrase_of("%.*s%s%s", (int)(found - call->text), call->text, with,
                          found + strlen(part));
    }
}

/* What action_for returns for this card, with the card's own values put in. */
static struct phrase quote_call(const struct card *card, const char *inside) {
    struct phrase label = phrase_of("case CARD_%s:", CARDS[card->kind].label);
    struct phrase color = phrase_of(", %s", EVENT_NAMES[card->event]);
    for (char *letter = strchr(label.text, '_'); *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    struct phrase call =
        phrase_of("%s", find_line(card_is_move(card->kind) ? "default:" : label.text)[1]);
    replace(&call, "        return ", "");
    replace(&call, ";", "");
    replace(&call, "thing.", "");
    replace(&call, "card->alpha", "robot->alpha");
    replace(&call, "card->inside", inside);
    replace(&call, "card->face.times", phrase_of("%d", card->times).text);
    replace(&call, "step.x", phrase_of("%d", CARDS[card->kind].step.x).text);
    replace(&call, "step.y", phrase_of("%d", CARDS[card->kind].step.y).text);
    replace(&call, ", event", color.text);
    replace(&call, ", card", color.text);
    return call;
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
        struct phrase call = quote_call(&card->face, inside.text);
        buffer_add(buffer, "    lay(%s, robot, \"%s\", ", name, act_inspect(card->action).name);
        buffer_add(buffer, act_is_blocking(card->action) ? "act_block(%s));\n" : "%s);\n",
                   call.text);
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
    buffer_add(buffer,
               "/* My cards: each is an action, pushed on a lane. A beat is half a second.\n"
               " * This whole program prints them at the times they end in the game. */\n\n");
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

/* ---- Playing them ---- */

static void write_play(struct buffer *buffer, int robot_count) {
    buffer_add(buffer, "static void play(act_world *world, int shift) {\n"
                       "    act lanes = act_list(world, true);\n");
    for (int lane = 0; lane < robot_count; lane++) {
        int name = tolower(robot_letter(lane));
        buffer_add(buffer, "    struct robot %c = {'%c', {0, 0}, 1};\n", name, toupper(name));
        buffer_add(buffer, "    act_push(lanes, cards_of_%c(world, &%c), %d);\n", name, name, lane);
    }
    buffer_add(buffer, "    act_push(act_root(world), lanes, 0);\n\n"
                       "    printf(\"Shift %%d. A beat is half a second.\\n\", shift);\n"
                       "    while (!act_is_finished(lanes)) {\n"
                       "        act_update(world, 1.0 / 60); /* any rate gives the same times */\n"
                       "    }\n");
    for (int lane = 0; lane < robot_count; lane++) {
        int name = tolower(robot_letter(lane));
        buffer_add(buffer,
                   "    printf(\"%c went %%g across and %%g down\\n\", %c.at.x, %c.at.y);\n",
                   toupper(name), name, name);
    }
    buffer_add(buffer, "    act_world_destroy(world);\n}\n\n");
}

/* Returns whether the game would go on to the next. */
static bool write_shift(struct buffer *buffer, const struct level *level, int shift,
                        const struct plan *plan) {
    struct preview preview;
    const struct outcome *outcome = &preview.outcome;
    preview_make(&preview, level, shift, plan);
    buffer_add(
        buffer,
        "\n    world = act_world_create(NULL);\n    if (!world) {\n        return 1;\n    }\n");
    for (int index = 0; index < preview.emission_count; index++) {
        const struct emission *emission = &preview.emissions[index];
        if (emission->robot < 0) {
            buffer_add(buffer, "    after(world, %d, emit, %s);\n", emission->beat,
                       EVENT_NAMES[emission->color]);
        }
    }
    /* Half-way through a beat, all that came before is over and nothing else has ended. */
    if (outcome->kind != OUTCOME_SOLVED && outcome->kind != OUTCOME_FELL_SHORT) {
        double beats = outcome->beats + (outcome->kind == OUTCOME_CRASHED ? -0.5 : 0.5);
        buffer_add(buffer, "    after(world, %g, stop, NULL); /* %s */\n", beats,
                   outcome->headline);
    }
    buffer_add(buffer, "    play(world, %d);\n", shift + 1);
    return outcome->kind == OUTCOME_SOLVED;
}

static void write_main(struct buffer *buffer, const struct level *level, const struct plan *plan) {
    buffer_add(buffer,
               "/* Each shift has a world, and what the board does in the game, by beat. */\n"
               "int main(void) {\n    act_world *world;\n");
    bool goes_on = true;
    for (int shift = 0; goes_on && shift < level->shift_count; shift++) {
        goes_on = write_shift(buffer, level, shift, plan);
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
    {"after(",
     "static void after(act_world *world, double beats, act_fn function, void *user) {\n"
     "    act delay = act_wait(world, beats * BEAT_SECONDS);\n"
     "    act_push(act_root(world), act_serial(delay, act_call(world, function, user)), 0);\n"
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

static void write_head(struct buffer *buffer, const char *rest) {
    buffer_add(buffer,
               "/* My cards in Lanebots. With the library's two files beside it:\n"
               " *     cc cards.c actionlist.c -lm && ./a.out */\n"
               "#include \"actionlist.h\"\n\n"
               "#include <stdio.h>\n\n"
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
        write_play(&rest, level->robot_count);
        write_main(&rest, level, plan);
    } else {
        buffer_add(&rest, "#error There was not enough memory to write the cards.\n");
    }
    act_world_destroy(world);

    struct buffer whole = {program->text, sizeof program->text, 0};
    write_head(&whole, text);
    program->cards_line = 1;
    for (size_t i = 0; i < whole.length; i++) {
        program->cards_line += program->text[i] == '\n';
    }
    buffer_add(&whole, "%s", text);
}
