/* Writes the program from top to bottom: helpers, cards, the board of each shift, and main. */
#include "game/listing/program.h"

#include "example/run.h"
#include "game/listing/helpers.h"
#include "game/listing/storyboard.h"

#include <ctype.h>

/* What the board did in the real run of one shift. */
struct board_log {
    bool signals[RUN_MAX_BEATS + 1][EVENT_COLOR_END];
    struct outcome outcome;
};

struct draft {
    const struct plan *plan;
    struct writer writer;
    struct needs needs;
    struct board_log logs[LEVEL_MAX_SHIFTS];
    int shift_count; /* up to the first that fails */
    bool has_shifts;
    struct run run;
};

/* ---- Finding out what it needs ---- */

/* Cards that only fall short of their pads come to an end by themselves. */
static bool is_stopped(const struct outcome *outcome) {
    return outcome->kind != OUTCOME_SOLVED && outcome->kind != OUTCOME_FELL_SHORT;
}

static void note_signal(const struct run_event *event, void *user) {
    struct draft *draft = user;
    if (event->kind == RUN_SIGNALLED && event->robot < 0) {
        draft->logs[draft->shift_count].signals[draft->run.board.beat][event->event] = true;
        draft->needs.colors[event->event] = true;
        draft->needs.board_signals = true;
    }
}

static void run_shifts(struct draft *draft, const struct level *level) {
    const struct outcome *outcome = &draft->run.outcome;
    do {
        run_unwatched(&draft->run, level, draft->shift_count, draft->plan, note_signal, draft);
        draft->logs[draft->shift_count++].outcome = *outcome;
    } while (draft->shift_count < level->shift_count && outcome->kind == OUTCOME_SOLVED);
    draft->needs.stop = is_stopped(outcome);
}

static void note_cards(struct needs *needs, const struct lane *lane) {
    for (int index = 0; index < lane->count; index++) {
        const struct card *card = &lane->cards[index];
        needs->cards[card->kind] = true;
        if (card_has_color(card->kind)) {
            needs->colors[card->event] = true;
        }
    }
}

/* ---- Writing ---- */

static void write_opening(struct writer *writer, const char *title) {
    writer_add(writer, "/* My cards for \"");
    writer_add_to_comment(writer, title);
    writer_add(writer,
               "\" in Lanebots. With the library's two files beside it:\n"
               " *\n"
               " *     cc cards.c actionlist.c -lm && ./a.out\n"
               " */\n"
               "#include \"actionlist.h\"\n\n"
               "#include <stdio.h>\n"
               "#include <stdlib.h>\n\n"
               "#define BEAT %g /* seconds */\n\n",
               BEAT_SECONDS);
}

static char variable_for(int robot) {
    return (char)tolower(robot_letter(robot));
}

static bool has_cards(const struct draft *draft, int robot) {
    return draft->plan->lanes[robot].count > 0;
}

static void write_lane(struct writer *writer, const struct lane *lane, const char *robot) {
    char call[STORYBOARD_MAX_BYTES] = "";
    storyboard_write(&(struct writer){call, sizeof call, 0}, lane, robot);
    writer_add(writer, "    return ");
    writer_add_call(writer, call);
    writer_add(writer, ";\n}\n\n");
}

static void write_cards(struct draft *draft) {
    struct writer *writer = &draft->writer;
    writer_add(writer, "/* ---- My cards: each is an action ---- */\n\n");
    if (draft->needs.cards[CARD_ROUTINE]) {
        writer_add(writer, "static act routine(struct robot *robot) {\n");
        write_lane(writer, &draft->plan->lanes[ROUTINE_LANE], "robot");
    }
    for (int robot = 0; robot < MAX_LANES; robot++) {
        if (has_cards(draft, robot)) {
            const char name[] = {variable_for(robot), '\0'};
            writer_add(writer, "static act cards_of_%s(struct robot *%s) {\n", name, name);
            write_lane(writer, &draft->plan->lanes[robot], name);
        }
    }
    if (plan_card_count(draft->plan) == 0) {
        writer_add(writer, "/* There are none yet. Lay some, and they will be here. */\n\n");
    }
}

/* Half-way through a beat, all that came before is over and nothing else has ended. */
static void write_stop(struct writer *writer, const struct outcome *outcome) {
    double beats = outcome->beats + (outcome->kind == OUTCOME_CRASHED ? -0.5 : 0.5);
    writer_add(writer, "    after(root, %g, stop, NULL); /* %s */\n", beats, outcome->headline);
}

static void write_board(struct draft *draft, int shift) {
    struct writer *writer = &draft->writer;
    const struct board_log *log = &draft->logs[shift];
    if (draft->has_shifts) {
        writer_add(writer, "static void shift_%d(act root) {\n", shift + 1);
    } else {
        writer_add(writer, "static void board(act root) {\n");
    }
    size_t empty_length = writer->length;
    for (int beat = 0; beat <= RUN_MAX_BEATS; beat++) {
        for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
            if (log->signals[beat][color]) {
                writer_add(writer, "    after(root, %d, emit, %s);\n", beat, event_name(color));
            }
        }
    }
    if (is_stopped(&log->outcome)) {
        write_stop(writer, &log->outcome);
    }
    writer_add(writer, "%s}\n\n", writer->length == empty_length ? "    (void)root;\n" : "");
}

static bool has_board(const struct draft *draft) {
    return draft->needs.board_signals || draft->needs.stop;
}

static void write_play(struct draft *draft) {
    struct writer *writer = &draft->writer;
    writer_add(writer, "    act_world *world = act_world_create(NULL);\n"
                       "    if (!world) {\n"
                       "        exit(EXIT_FAILURE);\n"
                       "    }\n"
                       "    act cards = act_list(world, true); /* a lane for each robot */\n");
    for (int robot = 0; robot < MAX_LANES; robot++) {
        char name = variable_for(robot);
        if (has_cards(draft, robot)) {
            writer_add(writer, "    struct robot %c = {world, '%c', 0, 0, 1};\n", name,
                       robot_letter(robot));
            writer_add(writer, "    act_push(cards, cards_of_%c(&%c), %d);\n", name, name, robot);
        }
    }
    writer_add(writer,
               "%s    act_push(act_root(world), cards, 0);\n\n"
               "    while (!act_is_finished(cards)) {\n"
               "        act_update(world, 1.0 / 60); /* any rate gives the same times */\n"
               "    }\n",
               has_board(draft) || draft->has_shifts ? "    board(act_root(world));\n" : "");
    for (int robot = 0; robot < MAX_LANES; robot++) {
        char name = variable_for(robot);
        if (has_cards(draft, robot)) {
            writer_add(writer, "    printf(\"%c went %%g across and %%g down\\n\", %c.x, %c.y);\n",
                       robot_letter(robot), name, name);
        }
    }
    writer_add(writer, "    act_world_destroy(world);\n}\n");
}

static void write_main(struct draft *draft) {
    struct writer *writer = &draft->writer;
    if (has_board(draft) || draft->has_shifts) {
        writer_add(writer, "/* ---- What the board does in the game, by beat ---- */\n\n");
        for (int shift = 0; shift < draft->shift_count; shift++) {
            write_board(draft, shift);
        }
    }
    if (!draft->has_shifts) {
        writer_add(writer, "int main(void) {\n");
        write_play(draft);
        return;
    }
    writer_add(writer, "static void play(void (*board)(act root)) {\n");
    write_play(draft);
    writer_add(writer, "\nint main(void) {\n");
    for (int number = 1; number <= draft->shift_count; number++) {
        writer_add(writer, "    puts(\"Shift %d\");\n    play(shift_%d);\n", number, number);
    }
    writer_add(writer, "}\n");
}

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

void program_write(struct program *program, const struct level *level, const struct plan *plan) {
    struct draft draft = {.plan = plan, .has_shifts = level->shift_count > 1};
    draft.writer = (struct writer){program->text, sizeof program->text, 0};
    run_shifts(&draft, level);
    for (int robot = 0; robot < MAX_LANES; robot++) {
        note_cards(&draft.needs, &plan->lanes[robot]);
    }
    if (draft.needs.cards[CARD_ROUTINE]) {
        note_cards(&draft.needs, &plan->lanes[ROUTINE_LANE]);
    }

    write_opening(&draft.writer, level->title);
    helpers_write(&draft.writer, &draft.needs);
    program->cards_line = count_lines(program->text) + 1;
    write_cards(&draft);
    write_main(&draft);
}
